import { expose } from "comlink";
import { defined } from "../../core/base/defined.ts";
import type { Report } from "../../core/checks/report.ts";
import type { Checker } from "../../core/exercises/check.ts";
import type { CaseRequest, CaseRun } from "../../core/exercises/inline/recording.ts";
import type { Pack } from "../../core/exercises/pack.ts";
import { explaining } from "../../core/feedback/explain.ts";
import { runExplained } from "../../core/feedback/run.ts";
import type { traceExplained } from "../../core/feedback/trace.ts";
import type { Design, FunctionProgress } from "../../core/plans/design/design.ts";
import type { Locator } from "../../core/repair/locate.ts";
import type { Place } from "../../core/repair/place.ts";
import { Sandbox } from "../../core/sandbox/sandbox.ts";
import type { strip as stripTypes } from "../../core/sandbox/strip/strip.ts";
import type { Trace, TraceRequest } from "../../core/sandbox/trace/types.ts";
import type { Compile, Compiled, Helper, RunRequest, Transcript } from "../../core/sandbox/types.ts";

// The page downloads the wasm and hands it in, so a worker that replaces a stopped one fetches none of it again.

let sandbox: Sandbox | undefined;
let strip: typeof stripTypes | undefined;
let esbuild: Compile | undefined;
let check: Checker | undefined;
let locate: Locator | undefined;
let trace: typeof traceExplained | undefined;
/** What the language worker read from the file that is being checked, and its starter. One call is made at a time. */
let designs = new Map<string, Design | undefined>();

const loaded = <T>(part: T | undefined): T => defined(part, "a loaded part of the engine");

const compile = explaining(async (source, instrument) =>
  esbuild ? esbuild(source, instrument) : loaded(strip?.(source, instrument)),
);

/** Gives undefined for a file that has to wait for esbuild. */
async function ifReadable<T>(source: string, job: () => Promise<T>): Promise<T | undefined> {
  return esbuild || loaded(strip)(source) ? job() : undefined;
}

const engine = {
  async loadSandbox(quickJs: WebAssembly.Module): Promise<void> {
    sandbox = new Sandbox(quickJs);
  },
  async loadStripper(): Promise<void> {
    strip = (await import("./compilers.ts")).strip;
  },
  async loadCompiler(wasmModule: WebAssembly.Module): Promise<void> {
    esbuild = await (await import("./compilers.ts")).startEsbuild(wasmModule);
  },
  /** Downloads the checker's script while QuickJS is still on its way. */
  async fetchChecker(): Promise<void> {
    await import("./checker.ts");
  },
  async loadChecker(quickJs: WebAssembly.Module): Promise<void> {
    check = (await import("./checker.ts")).createChecker(quickJs, compile, async (source) =>
      designs.get(source),
    );
  },
  async loadLocator(quickJs: WebAssembly.Module): Promise<void> {
    const { createLocator } = await import("../../core/repair/locate.ts");
    locate = createLocator({ learner: loaded(sandbox), reference: new Sandbox(quickJs) }, compile);
  },
  async loadTracer(): Promise<void> {
    trace = (await import("../../core/feedback/trace.ts")).traceExplained;
  },
  run: (request: RunRequest): Transcript => runExplained(loaded(sandbox), request),
  runCase: async (request: CaseRequest): Promise<CaseRun> =>
    (await import("./checker.ts")).runCase(loaded(sandbox), request),
  compile: (source: string): Promise<Compiled | undefined> => ifReadable(source, () => compile(source)),
  async check(pack: Pack, source: string, read?: Design, starter?: Design): Promise<Report | undefined> {
    designs = new Map([
      [pack.starter, starter],
      [source, read],
    ]);
    const code = (await import("./checker.ts")).codeToRead(pack, source);
    return ifReadable(code, () => ifReadable(read?.trials ?? "", () => loaded(check)(pack, source)));
  },
  locate: (pack: Pack, source: string): Promise<Place[] | undefined> =>
    ifReadable(source, () => loaded(locate)(pack, source)),
  async tryExamples(read: Design, helpers: readonly Helper[]): Promise<FunctionProgress[]> {
    const trials = await ifReadable(read.trials, () => compile(read.trials));
    return (await import("./checker.ts")).progressOf(read, trials, helpers, loaded(sandbox));
  },
  trace: (request: TraceRequest): Promise<Trace | undefined> =>
    ifReadable(request.source, () => loaded(trace)(compile, loaded(sandbox), request)),
};

export type Engine = typeof engine;

expose(engine);
