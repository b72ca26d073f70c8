/** Left alone, V8 spends nearly half of a run optimising code that does not run for long enough to repay it. */
import { readFileSync } from "node:fs";
import { setFlagsFromString } from "node:v8";
import { isMainThread } from "node:worker_threads";
import { ENGINE_FILE } from "./paths.ts";

const V8 = Number.parseInt(process.versions.v8, 10);
/** V8 prints an error for a flag that it has dropped, so a V8 newer than Node 24's is not tuned. */
const NEWEST_TRIED = 13;
const OF_NODE_20 = 11;
/** V8 optimises only the WebAssembly function with this index. */
const FILTER = { any: -1, none: 999_999 };

/** While a module lives, V8 gives its code to every thread that compiles the same bytes. */
const retained: WebAssembly.Module[] = [];

/** The filter is read as each function is compiled, so all of these are compiled now. */
function compileOptimisable(bytes: BufferSource): WebAssembly.Module {
  setFlagsFromString(`--wasm-tier-up-filter=${FILTER.any}`);
  setFlagsFromString("--no-wasm-lazy-compilation");
  const module = new WebAssembly.Module(bytes);
  setFlagsFromString("--wasm-lazy-compilation");
  return module;
}

/** The flags hold for the whole process, so call this before starting a thread or any WebAssembly. */
export function tuneV8(run: "short" | "long"): void {
  if (!isMainThread || V8 > NEWEST_TRIED) return;
  // Optimising QuickJS pays off after some dozens of files. Optimising esbuild takes seconds, and never does.
  if (run === "long" && retained.length === 0) retained.push(compileOptimisable(readFileSync(ENGINE_FILE)));
  setFlagsFromString(`--wasm-tier-up-filter=${FILTER.none}`);
  // Most of esbuild is never called.
  setFlagsFromString("--wasm-lazy-validation");
  // A thread would collect its garbage again and again on the way to this size.
  setFlagsFromString("--min-semi-space-size=16");
  // Without this, Node 20's V8 optimises thousands of TypeScript's functions.
  if (V8 === OF_NODE_20) setFlagsFromString("--interrupt-budget=500000");
}
