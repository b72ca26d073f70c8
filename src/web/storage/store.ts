import { batch, type Signal, signal } from "@preact/signals";
import { type Records, WORK_VERSION } from "../../core/work/record.ts";
import { keyOf, type Row } from "../../core/work/table.ts";

// Work is saved in localStorage because that is synchronous: a write is done before the tab can close,
// and there is no moment at which saved work has yet to load.

const PREFIX = `stepwise:v${WORK_VERSION}:`;

/** JSON text by key, for the writes that the browser refused. They last as long as the page. */
const refused = new Map<string, string>();
/** By key, a count of changes. Whatever reads a key subscribes to its counter. */
const counters = new Map<string, Signal<number>>();

/** Why some work is held in this page alone. */
export const storageTrouble = signal<"blocked" | "full" | undefined>(undefined);

/** Rises whenever anything that is saved changes, here or in another tab. */
export const changeCount = signal(0);

function counterOf(key: string): Signal<number> {
  const counter = counters.get(key) ?? signal(0);
  counters.set(key, counter);
  return counter;
}

function notify(keys: Iterable<string>): void {
  batch(() => {
    for (const key of keys) counterOf(key).value = counterOf(key).peek() + 1;
    changeCount.value = changeCount.peek() + 1;
  });
}

/** Absent while the site is built, and where the browser forbids it. */
function browserStorage(): Storage | undefined {
  try {
    return window.localStorage ?? undefined;
  } catch {
    return undefined;
  }
}

/** The value under a key, or undefined. A component or effect that calls this runs again when it changes. */
function read(key: string): unknown {
  void counterOf(key).value;
  try {
    return JSON.parse(refused.get(key) ?? browserStorage()?.getItem(PREFIX + key) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}

function storeRefused(): void {
  const storage = browserStorage();
  for (const [key, text] of refused) {
    try {
      storage?.setItem(PREFIX + key, text);
      if (storage) refused.delete(key);
    } catch {
      // The next write tries this value again. A smaller one may still fit now.
    }
  }
  const reason = storage ? "full" : "blocked";
  storageTrouble.value = refused.size > 0 ? reason : undefined;
}

/** Saves any JSON value. It never throws: see `storageTrouble`. */
export function write(key: string, value: unknown): void {
  refused.set(key, JSON.stringify(value));
  storeRefused();
  notify([key]);
}

function storedKeys(): string[] {
  return Object.keys(browserStorage() ?? {})
    .filter((key) => key.startsWith(PREFIX))
    .map((key) => key.slice(PREFIX.length));
}

export function readKeys(): string[] {
  return [...new Set([...storedKeys(), ...refused.keys()])].sort();
}

export function readAll(): Records {
  return Object.fromEntries(readKeys().map((key) => [key, read(key)]));
}

/** Gives up the writes that the browser refused, so that no later write stores them. */
export function takeRefused(): Records {
  const records = Object.fromEntries([...refused.keys()].map((key) => [key, read(key)]));
  refused.clear();
  storageTrouble.value = undefined;
  return records;
}

/** Removes everything that is saved, and saves these in its place. */
export function replaceAll(records: Records): void {
  for (const key of storedKeys()) browserStorage()?.removeItem(PREFIX + key);
  refused.clear();
  for (const [key, value] of Object.entries(records)) refused.set(key, JSON.stringify(value));
  storeRefused();
  notify(counters.keys());
}

/** One saved value with a type. Anything else found under its key reads as undefined. */
export interface Slot<T> {
  get(): T | undefined;
  set(value: T): void;
}

export function slot<T>(row: Row<T>, ...ids: string[]): Slot<T> {
  const key = keyOf(row, ...ids);
  return {
    get(): T | undefined {
      const value = read(key);
      return row.schema(value) ? value : undefined;
    },
    set: (value) => write(key, value),
  };
}

if (typeof window !== "undefined") {
  window.addEventListener("storage", ({ key }) => {
    if (key === null) notify(counters.keys());
    else if (key.startsWith(PREFIX)) notify([key.slice(PREFIX.length)]);
  });
  // A page that Back brings out of the browser's cache has missed those events.
  window.addEventListener("pageshow", () => notify(counters.keys()));
}
