import { readFile } from "node:fs/promises";
import type * as Esbuild from "esbuild-wasm";
import { type Checker, createChecker, createRecorder, type Recorder } from "../core/exercises/check.ts";
import { explaining } from "../core/feedback/explain.ts";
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
}

let tools: Promise<Tools> | undefined;

async function start(): Promise<Tools> {
  tuneV8("long");
  const [{ esbuild, wasmModule }, engine] = await Promise.all([
    startEsbuild(),
    readFile(ENGINE_FILE).then((bytes) => WebAssembly.compile(bytes)),
  ]);
  const compile = explaining(createCompiler(esbuild, wasmModule));
  let recorder: Recorder | undefined;
  return {
    esbuild,
    compile,
    sandbox: new Sandbox(engine),
    check: createChecker(engine, compile),
    recorder() {
      recorder ??= createRecorder(engine);
      return recorder;
    },
  };
}

/** The compiler, sandbox and checker, started once for this thread. */
export function loadTools(): Promise<Tools> {
  tools ??= start();
  return tools;
}
