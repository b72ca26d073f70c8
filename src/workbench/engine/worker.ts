import { expose } from "comlink";
import type { Report } from "../../checks/report.ts";
import { explaining } from "../../feedback/explain.ts";
import { runExplained } from "../../feedback/run.ts";
import type { traceExplained } from "../../feedback/trace.ts";
import type { Checker } from "../../packs/check.ts";
import type { Pack } from "../../packs/pack.ts";
import { createSandbox, type Sandbox } from "../../sandbox/sandbox.ts";
import type { Trace, TraceRequest } from "../../sandbox/trace/types.ts";
import type { Compile, Compiled, RunRequest, Transcript } from "../../sandbox/types.ts";

// The page downloads the wasm and hands it in, so a worker that replaces a stopped one fetches none of it again.

let sandbox: Sandbox | undefined;
let compile: Compile | undefined;
let check: Checker | undefined;
let trace: typeof traceExplained | undefined;

function loaded<T>(part: T | undefined): T {
  if (part === undefined) throw new Error("A part of the engine was used before it was loaded.");
  return part;
}

const engine = {
  async loadSandbox(quickJs: WebAssembly.Module): Promise<void> {
    sandbox = await createSandbox(quickJs);
  },
  async loadCompiler(wasmModule: WebAssembly.Module): Promise<void> {
    const [esbuild, { createCompiler }] = await Promise.all([
      import("esbuild-wasm/esm/browser.js"),
      import("../../sandbox/compile.ts"),
    ]);
    await esbuild.initialize({ wasmModule, worker: false });
    compile = explaining(createCompiler(esbuild, wasmModule));
  },
  async loadChecker(quickJs: WebAssembly.Module): Promise<void> {
    const { createChecker } = await import("../../packs/check.ts");
    check = await createChecker(quickJs, loaded(compile));
  },
  async loadTracer(): Promise<void> {
    trace = (await import("../../feedback/trace.ts")).traceExplained;
  },
  trace: (request: TraceRequest): Promise<Trace> => loaded(trace)(loaded(compile), loaded(sandbox), request),
  run: (request: RunRequest): Transcript => runExplained(loaded(sandbox), request),
  compile: (source: string): Promise<Compiled> => loaded(compile)(source),
  check: (pack: Pack, source: string): Promise<Report> => loaded(check)(pack, source),
};

export type Engine = typeof engine;

expose(engine);
