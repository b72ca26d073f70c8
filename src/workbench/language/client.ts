import { type Remote, wrap } from "comlink";
import type { Language } from "./worker.ts";

let remote: Remote<Language> | undefined;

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
    });
    remote = wrap<Language>(worker);
  }
  return remote;
}
