import { abortable } from "../../core/base/watchdog.ts";
import { throwLoadError } from "../ui/loadError.ts";
import { inBackground, whenLineIsFree } from "./background.ts";
import { hasWasm, loadOnce, wasmModule } from "./downloads.ts";
import { type RemoteWorker, remoteWorker } from "./remoteWorker.ts";
import type { Engine } from "./worker.ts";

/** Loading a part loads those that it needs. Only `compiler` is large, and `stripper` stands in until it comes. */
export type Part = "sandbox" | "stripper" | "checker" | "locator" | "tracer" | "compiler";

export interface Connection extends RemoteWorker<Engine> {
  load(part: Part): Promise<void>;
}

export function connect(): Connection {
  const worker = remoteWorker<Engine>(
    new Worker(new URL("./worker.ts", import.meta.url), { type: "module", name: "engine" }),
  );
  const { remote: engine, closed, fail } = worker;

  // A worker remembers an import that failed, so `fail` ends it, and a new one can try again.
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
    async locator() {
      await load("stripper");
      await engine.loadLocator(await wasmModule("quickJs")).catch(fail);
    },
    tracer: () => Promise.all([load("stripper"), engine.loadTracer().catch(fail)]),
    compiler: async () => engine.loadCompiler(await wasmModule("esbuild")).catch(throwLoadError),
  };
  const loadOneTime = loadOnce((part: Part) => loaders[part]());

  async function load(part: Part): Promise<void> {
    await abortable(loadOneTime(part), closed);
  }

  /** If the download fails, the stripper carries on, and the first file that it cannot read tries again. */
  function switchToCompiler(): Promise<void> {
    return load("compiler").catch(() => undefined);
  }

  return { ...worker, load };
}
