import { readFile } from "node:fs/promises";
import type * as Esbuild from "esbuild-wasm";
import { memoize } from "../core/base/memoize.ts";
import { type Checker, createChecker, createRecorder, type Recorder } from "../core/exercises/check.ts";
import { explaining } from "../core/feedback/explain.ts";
import type { Design } from "../core/plans/design/design.ts";
import type { Locator } from "../core/repair/locate.ts";
import { createCompiler } from "../core/sandbox/compile.ts";
import { Sandbox } from "../core/sandbox/sandbox.ts";
import type { Compile } from "../core/sandbox/types.ts";
import { startEsbuild } from "./esbuild.ts";
import { ENGINE_FILE } from "./paths.ts";
import { tuneV8 } from "./tuning.ts";

export interface Tools {
  esbuild: typeof Esbuild;
  compile: Compile;
  sandbox: Sandbox;
  check: Checker;
  /** Made when first needed, as few commands publish anything. */
  recorder(): Recorder;
  /** Loaded when first needed, and never by grading. */
  locator(): Promise<Locator>;
}

/** Only a design makes a check wait for TypeScript. */
export async function loadAndReadDesign(source: string, declarations: string): Promise<Design | undefined> {
  const [{ readDesign }, { sharedTypeChecker }] = await Promise.all([
    import("../core/plans/design/read.ts"),
    import("./typeChecker.ts"),
  ]);
  return readDesign(await sharedTypeChecker(), source, declarations);
}

/** The compiler, sandbox and checker, started once for this thread. */
export const loadTools: () => Promise<Tools> = memoize<void, Promise<Tools>>(async () => {
  tuneV8("long");
  const [{ esbuild, wasmModule }, engine] = await Promise.all([
    startEsbuild(),
    readFile(ENGINE_FILE).then((bytes) => WebAssembly.compile(bytes)),
  ]);
  const compile = explaining(createCompiler(esbuild, wasmModule));
  return {
    esbuild,
    compile,
    sandbox: new Sandbox(engine),
    check: createChecker(engine, compile, loadAndReadDesign),
    recorder: memoize<void, Recorder>(() => createRecorder(engine)),
    locator: memoize<void, Promise<Locator>>(async () => {
      const { createLocator } = await import("../core/repair/locate.ts");
      return createLocator({ learner: new Sandbox(engine), reference: new Sandbox(engine) }, compile);
    }),
  };
});
