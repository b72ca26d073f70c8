import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { join } from "node:path";
import type * as Esbuild from "esbuild-wasm";
import { ROOT } from "./paths.ts";

const require = createRequire(join(ROOT, "package.json"));

/** esbuild hands over each file with a timer of no length, for which Node would wait a millisecond. */
const setTimeoutOrImmediate = (action: () => void, ms?: number): unknown =>
  ms === undefined ? setImmediate(action) : setTimeout(action, ms);

/** esbuild's browser build, in this thread: the very code that learners' browsers run, and no child process. */
export async function startEsbuild(): Promise<{ esbuild: typeof Esbuild; wasmModule: WebAssembly.Module }> {
  const script = await readFile(require.resolve("esbuild-wasm/lib/browser.js"), "utf8");
  const wasmModule = await WebAssembly.compile(await readFile(require.resolve("esbuild-wasm/esbuild.wasm")));
  // It expects a worker's `self`. Passing one in leaves Node's globals alone, and gives each caller its own copy.
  const module = { exports: {} as typeof Esbuild };
  new Function("module", "self", "setTimeout", script)(module, globalThis, setTimeoutOrImmediate);
  await module.exports.initialize({ wasmModule, worker: false });
  return { esbuild: module.exports, wasmModule };
}
