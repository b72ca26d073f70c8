/**
 * Browsers that are quick enough for thousands of page loads. Each page runs a fresh copy of the real code, and talks
 * to a real server. Only storage, cookies, downloads and navigation are simulated, and timers never fire.
 */
import { setImmediate } from "node:timers/promises";
import { buildSync } from "esbuild";
import { NOTE_UNVOUCHED } from "../../src/web/classroom/sync/session.ts";
import type * as PageCode from "./pageCode.ts";

const [bundle] = buildSync({
  entryPoints: ["tests/support/pageCode.ts"],
  bundle: true,
  write: false,
  globalName: "code",
  define: { "import.meta": '{"env":{}}' },
  external: ["*/gradingBackup.ts"],
}).outputFiles;
const load = new Function("window", `with (window) { ${NOTE_UNVOUCHED}; ${bundle.text}; return code; }`);

export interface Tab {
  code: typeof PageCode;
  visitor: Awaited<ReturnType<typeof PageCode.whoIsHere>>;
  path: string;
  /** Set once the page has asked for another, or for itself again. */
  next?: string;
  events: EventTarget;
}

export function simulatedBrowser(serverUrl: string) {
  const stored: Record<string, string> = {};
  const cookies = new Map<string, string>();
  const requests = new Set<Promise<unknown>>();
  /** The tabs whose storage another has changed. */
  const untold = new Set<Tab>();
  const browser = {
    stored,
    cookies,
    tabs: [] as Tab[],
    downloads: [] as Blob[],
    /** Refusals that a page would take for a passing trouble, and that a test must not. */
    faults: [] as string[],
    network: "up" as "up" | "down" | "loses replies",
    /** The most characters that storage holds. */
    quota: Number.POSITIVE_INFINITY,
    used: () => Object.entries(stored).flat().join("").length,
    open,
    settle,
    /** Every cookie here lasts until the browser closes. */
    close() {
      browser.tabs.length = 0;
      cookies.clear();
    },
  };

  function setCookie(header: string) {
    const [, name, value] = /^([^=]+)=([^;]*)/.exec(header);
    if (value) cookies.set(name, value);
    else cookies.delete(name);
  }
  const cookieHeader = () => [...cookies].map((pair) => pair.join("=")).join("; ");

  async function send(path: string, { method, headers, body }: RequestInit) {
    if (browser.network === "down") throw new TypeError("Offline");
    const response = await fetch(new URL(path, serverUrl), {
      method,
      body,
      headers: { ...headers, Cookie: cookieHeader() },
    });
    const reply = await response.json();
    if (response.status === 429 || response.status >= 500) browser.faults.push(reply.error);
    if (browser.network === "loses replies") throw new TypeError("No reply");
    response.headers.getSetCookie().forEach(setCookie);
    return { ok: response.ok, status: response.status, json: async () => reply };
  }

  function storageOf(tab: Tab) {
    const tell = () => {
      for (const other of browser.tabs) if (other !== tab) untold.add(other);
    };
    const methods = {
      getItem: (key) => stored[key] ?? null,
      setItem(key, value) {
        const growth = value.length - (stored[key]?.length ?? -key.length);
        if (growth > 0 && browser.used() + growth > browser.quota) throw new Error("QuotaExceededError");
        stored[key] = value;
        tell();
      },
      removeItem(key) {
        delete stored[key];
        tell();
      },
    };
    return new Proxy(stored, { get: (_, name) => methods[name] ?? stored[name] });
  }

  async function loadPage(path: string, index: number) {
    const tab = { path, events: new EventTarget() } as Tab;
    const window = {
      localStorage: storageOf(tab),
      addEventListener: tab.events.addEventListener.bind(tab.events),
      setTimeout() {},
      setInterval() {},
      navigator: {},
      history: { replaceState: (_state, _title, to) => Object.assign(tab, { path: to }) },
      location: {
        pathname: path,
        hash: "",
        reload: () => Object.assign(tab, { next: tab.path }),
        assign: (next) => Object.assign(tab, { next }),
      },
      URL: { createObjectURL: (file) => browser.downloads.push(file) },
      document: {
        body: {},
        documentElement: { dataset: {} },
        addEventListener() {},
        createElement: () => ({ click() {} }),
        get cookie() {
          return cookieHeader();
        },
        set cookie(header) {
          setCookie(header);
        },
      },
      fetch(address, init) {
        const request = send(address, init).finally(() => requests.delete(request));
        requests.add(request);
        return request;
      },
    };
    browser.tabs[index] = tab;
    tab.code = load(Object.assign(window, { window }));
    tab.visitor = await tab.code.whoIsHere();
  }

  /** Waits for every request, storage event and reload that is under way. */
  async function settle() {
    for (let loads = 0; loads < 20; ) {
      await setImmediate();
      for (const tab of untold) tab.events.dispatchEvent(Object.assign(new Event("storage"), { key: null }));
      untold.clear();
      const index = browser.tabs.findIndex(({ next }) => next);
      if (requests.size > 0) await Promise.allSettled(requests);
      else if (index < 0) return;
      else await loadPage(browser.tabs[index].next, index).then(() => loads++);
    }
    throw new Error("The pages reload for ever.");
  }

  /** Loads a page in the tab at `index`. */
  async function open(index = 0, path = "/lesson/") {
    await loadPage(path, index);
    await settle();
  }

  return browser;
}

export type SimulatedBrowser = ReturnType<typeof simulatedBrowser>;
