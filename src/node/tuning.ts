import { setFlagsFromString } from "node:v8";
import { isMainThread } from "node:worker_threads";
import { INTERPRETER_FUNCTION } from "../sandbox/quickjs.ts";

const V8 = Number.parseInt(process.versions.v8, 10);
/** V8 prints an error for a flag that it has dropped, so a newer one than this is left as it is. */
const NEWEST_TRIED = 13;
const OF_NODE_20 = 11;

/**
 * Left alone, V8 spends nearly half of a run optimising code that does not run for long enough to repay it.
 * The flags hold for the whole process, so call this before starting a thread or any WebAssembly.
 */
export function tuneV8(): void {
  if (!isMainThread || V8 > NEWEST_TRIED) return;
  // Of all the WebAssembly, only QuickJS's main loop is worth it. esbuild's huge functions would take seconds.
  setFlagsFromString(`--wasm-tier-up-filter=${INTERPRETER_FUNCTION}`);
  // Most of esbuild is never called.
  setFlagsFromString("--wasm-lazy-validation");
  // Or it would optimise thousands of TypeScript's functions.
  if (V8 === OF_NODE_20) setFlagsFromString("--interrupt-budget=500000");
}
