import { type Remote, wrap } from "comlink";
import { inBackground, whenLineIsFree } from "./background.ts";
import { hasWasm, loadOnce, wasmModule } from "./downloads.ts";
import { loadError, throwLoadError } from "./loadError.ts";
import type { Engine } from "./worker.ts";

/** Each comes with the others that it needs. All are small but `compiler`, for which `stripper` stands in. */
export type Part = "sandbox" | "stripper" | "checker" | "tracer" | "compiler";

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
  // A worker remembers an import that failed, so only a new one can try again.
  const fail = (cause: unknown): Promise<void> => loadError(cause).then(close);
  worker.addEventListener("error", fail);

  const loaders: Record<Part, () => Promise<unknown>> = {
    sandbox: async () => engine.loadSandbox(await wasmModule("quickJs")).catch(fail),
    async stripper() {
      await Promise.all([load("sandbox"), engine.loadStripper().catch(fail)]);
      if (hasWasm("esbuild")) await switchToCompiler();
      else inBackground("compiler", () => whenLineIsFree().then(switchToCompiler));
    },
    async checker() {
      await Promise.all([load("stripper"), engine.fetchChecker().catch(fail)]);
      await engine.loadChecker(await wasmModule("quickJs")).catch(fail);
    },
    tracer: () => Promise.all([load("stripper"), engine.loadTracer().catch(fail)]),
    compiler: async () => engine.loadCompiler(await wasmModule("esbuild")).catch(throwLoadError),
  };
  const loadOneTime = loadOnce((part: Part) => loaders[part]());

  async function load(part: Part): Promise<void> {
    await abortable(loadOneTime(part), life.signal);
  }

  /** If that fails, the stripper carries on, and the first file that it cannot read tries again. */
  function switchToCompiler(): Promise<void> {
    return load("compiler").catch(() => undefined);
  }

  return { engine, closed: life.signal, load, close };
}
