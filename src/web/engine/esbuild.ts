import * as esbuild from "esbuild-wasm/esm/browser.js";
import { createCompiler } from "../../core/sandbox/compile.ts";
import type { Compile } from "../../core/sandbox/types.ts";

export async function startEsbuild(wasmModule: WebAssembly.Module): Promise<Compile> {
  await esbuild.initialize({ wasmModule, worker: false });
  return createCompiler(esbuild, wasmModule);
}
