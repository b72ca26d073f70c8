import { type Remote, wrap } from "comlink";
import { whenLineIsFree } from "../engine/background.ts";
import { abortable } from "../engine/connection.ts";
import { loadError } from "../engine/loadError.ts";
import type { Language } from "./worker.ts";

interface Started {
  service: Remote<Language>;
  /** Aborted if the worker breaks. Calls to it then never settle. */
  broken: AbortSignal;
}

let started: Promise<Started> | undefined;

async function start(): Promise<Started> {
  await whenLineIsFree();
  const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  const life = new AbortController();
  worker.addEventListener("error", async (event) => {
    worker.terminate();
    started = undefined;
    life.abort(await loadError(event));
  });
  return { service: wrap<Language>(worker), broken: life.signal };
}

/** Calls the page's one TypeScript worker. It is started on first use, and again if that fails. */
export async function askLanguage<T>(ask: (service: Remote<Language>) => Promise<T>): Promise<T> {
  started ??= start();
  const { service, broken } = await started;
  return abortable(ask(service), broken);
}
