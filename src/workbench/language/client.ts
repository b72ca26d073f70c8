import { type Remote, wrap } from "comlink";
import type { Language } from "./worker.ts";

let remote: Remote<Language> | undefined;
const failures = new EventTarget();

/**
 * The page's one TypeScript worker, started on first use.
 * If it cannot be fetched its calls never answer, so let nothing wait on them; the next use tries again.
 */
export function language(): Remote<Language> {
  if (!remote) {
    const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    worker.addEventListener("error", () => {
      worker.terminate();
      remote = undefined;
      failures.dispatchEvent(new Event("error"));
    });
    remote = wrap<Language>(worker);
  }
  return remote;
}

/** For a call that someone waits on: it fails if the worker cannot be fetched. */
export function askLanguage<T>(ask: (service: Remote<Language>) => Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const fail = (): void => reject(new Error("Check your connection, then try again."));
    failures.addEventListener("error", fail, { once: true });
    ask(language())
      .then(resolve, reject)
      .finally(() => failures.removeEventListener("error", fail));
  });
}
