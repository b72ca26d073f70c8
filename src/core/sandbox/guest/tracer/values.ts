/** Describes values at a bounded cost, without running any of the program's code: no getter, trap or `toString`. */
import { CUT, TRACE_LIMITS } from "../../trace/protocol.ts";
import type { Thing, Value } from "../../trace/types.ts";

const { getOwnPropertyDescriptor, getPrototypeOf, hasOwn, is, keys: keysOf } = Object;
const { isArray } = Array;
const { stringify } = JSON;
const { min } = Math;
/** Even the start of a longer string is costly, as the engine must first join all of its pieces. */
const LONGEST_READ = 20_000;
const LARGEST_WRITTEN = 10n ** BigInt(TRACE_LIMITS.characters);

function method<T>(owner: object, name: string): (self: object) => T {
  const found = getOwnPropertyDescriptor(owner, name);
  return Function.prototype.call.bind(found?.get ?? found?.value);
}

interface Collection {
  size(self: object): number;
  entries(self: object): Iterable<[unknown, unknown]>;
}

const collection = ({ prototype }: MapConstructor | SetConstructor): Collection => ({
  size: method(prototype, "size"),
  entries: method(prototype, "entries"),
});
const MAP = collection(Map);
const SET = collection(Set);
const TYPED_ARRAY: object = getPrototypeOf(Int8Array.prototype);
const typedLength = method<number>(TYPED_ARRAY, "length");
const { isView } = ArrayBuffer;

const ids = new WeakMap<object, number>();
const proxies = new WeakSet<object>();
/** Listing a large object's keys is slow, so it is done once. */
const largeKeys = new WeakMap<object, string[]>();
let lastId = 0;

/** A proxy cannot be told from its target without setting off its traps, so each is noted as it is made. */
export function noteProxies(): void {
  const { revocable } = Proxy;
  Proxy.revocable = new Proxy(revocable, {
    apply(_target, _self, [target, handler]) {
      const made = revocable(target, handler);
      proxies.add(made.proxy);
      return made;
    },
  });
  globalThis.Proxy = new Proxy(Proxy, {
    construct(Native, [target, handler]) {
      const proxy = new Native(target, handler);
      proxies.add(proxy);
      return proxy;
    },
  });
}

const cut = (text: string): string =>
  text.length > TRACE_LIMITS.characters ? text.slice(0, TRACE_LIMITS.characters) + CUT : text;

function ownValue(owner: unknown, key: string): unknown {
  if (Object(owner) !== owner || proxies.has(owner as object)) return undefined;
  return getOwnPropertyDescriptor(owner, key)?.value;
}

function nameOf(callable: unknown): string {
  const name = ownValue(callable, "name");
  return typeof name === "string" ? cut(name) : "";
}

function belongs(object: object, type: Collection): boolean {
  try {
    return type.size(object) >= 0;
  } catch {
    return false;
  }
}

function writeString(text: string): string {
  if (text.length <= TRACE_LIMITS.characters) return stringify(text);
  const start = text.length > LONGEST_READ ? "" : `${stringify(text.slice(0, TRACE_LIMITS.characters))} `;
  return `${start}(${text.length} characters)${CUT}`;
}

/** The things that one step can reach. */
export class Heap {
  readonly things: Thing[] = [];
  readonly #objects: object[] = [];
  #cellsLeft: number = TRACE_LIMITS.cells;

  describe(value: unknown): Value {
    if (typeof value === "number") return is(value, -0) ? "-0" : `${value}`;
    if (typeof value === "string") return writeString(value);
    if (typeof value === "bigint")
      return value < LARGEST_WRITTEN && value > -LARGEST_WRITTEN ? `${value}n` : `a huge number${CUT}`;
    if (typeof value === "symbol") return "a symbol";
    if (typeof value === "function") return `function ${nameOf(value)}`.trim();
    if (typeof value !== "object" || value === null) return `${value}`;
    if (proxies.has(value)) return `a proxy${CUT}`;
    if (!this.#objects.includes(value)) {
      if (this.#objects.length === TRACE_LIMITS.things) return CUT;
      this.#objects.push(value);
    }
    if (!ids.has(value)) ids.set(value, ++lastId);
    return ids.get(value) ?? 0;
  }

  /** Fills in `things`, nearest first, so that what a variable holds is never crowded out by what is deep inside. */
  explore(): void {
    for (const object of this.#objects) {
      const thing: Thing = { id: ids.get(object) ?? 0, kind: "array", cells: [], more: 0 };
      const size = this.#fill(thing, object, min(TRACE_LIMITS.cellsInThing, this.#cellsLeft));
      thing.more = size - thing.cells.length;
      this.#cellsLeft -= thing.cells.length;
      this.things.push(thing);
    }
  }

  #cell(object: object, key: string | number): Value {
    const found = getOwnPropertyDescriptor(object, key);
    if (!found) return "(empty)";
    return hasOwn(found, "value") ? this.describe(found.value) : `getter${CUT}`;
  }

  /** Gives the number of cells that the object has in all. */
  #fill(thing: Thing, object: object, room: number): number {
    if (isArray(object) || (isView(object) && !(object instanceof DataView))) {
      const size = isArray(object) ? object.length : typedLength(object);
      const shown = min(size, room);
      for (let index = 0; index < shown; index++) thing.cells[index] = this.#cell(object, index);
      return size;
    }
    const prototype: unknown = getPrototypeOf(object);
    const name = nameOf(ownValue(prototype, "constructor"));
    thing.kind = name === "" || name === "Object" ? "object" : name;
    const type = thing.kind === "object" ? undefined : [MAP, SET].find((each) => belongs(object, each));
    const labels: string[] = [];
    thing.keys = labels;
    if (type) {
      for (const [key, value] of type.entries(object)) {
        if (labels.length === room) break;
        const label = type === MAP ? this.describe(key) : "";
        labels.push(typeof label === "string" ? label : "(object)");
        thing.cells.push(this.describe(value));
      }
      return type.size(object);
    }
    const keys = largeKeys.get(object) ?? keysOf(object);
    if (keys.length > TRACE_LIMITS.cellsInThing) largeKeys.set(object, keys);
    for (const key of keys.slice(0, room)) {
      labels.push(cut(key));
      thing.cells.push(this.#cell(object, key));
    }
    return keys.length;
  }
}
