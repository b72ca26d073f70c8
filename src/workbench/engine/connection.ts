import { type Remote, wrap } from "comlink";
import { DownloadError, loadOnce, wasmModule } from "./downloads.ts";
import type { Engine } from "./worker.ts";

/** In order of need. */
export type Part = "sandbox" | "compiler" | "checker" | "tracer";

/** Settles as the work does, or rejects as soon as the signal is aborted. */
export function abortable<T>(work: Promise<T>, signal: AbortSignal): Promise<T> {
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(signal.reason);
    if (signal.aborted) abort();
    signal.addEventListener("abort", abort);
    work.then(resolve, reject).finally(() => signal.removeEventListener("abort", abort));
  });
}

/** One worker, from its start to its end. */
export interface Connection {
  engine: Remote<Engine>;
  /** Aborted once the worker has ended. Calls to it then never settle. */
  closed: AbortSignal;
  load(part: Part): Promise<void>;
  close(reason: unknown): void;
}

export function connect(): Connection {
  const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module", name: "engine" });
  const engine = wrap<Engine>(worker);
  const life = new AbortController();

  function close(reason: unknown): void {
    worker.terminate();
    life.abort(reason);
  }
  worker.addEventListener("error", (event) =>
    close(event.message ? new Error(event.message) : new DownloadError()),
  );

  // A worker remembers an import that failed, so only a new one can try again.
  const orClose = (loading: Promise<void>): Promise<void> =>
    loading.catch((error: unknown) => close(new DownloadError(error)));

  const load = loadOnce(async (part: Part): Promise<void> => {
    if (part === "sandbox") await orClose(engine.loadSandbox(await wasmModule("quickJs")));
    else if (part === "compiler") await orClose(engine.loadCompiler(await wasmModule("esbuild")));
    else if (part === "tracer") {
      await Promise.all([load("sandbox"), load("compiler")]);
      await orClose(engine.loadTracer());
    } else {
      const [quickJs] = await Promise.all([wasmModule("quickJs"), load("compiler")]);
      await orClose(engine.loadChecker(quickJs));
    }
  });

  return { engine, closed: life.signal, load: (part) => abortable(load(part), life.signal), close };
}
