import { readFile } from "node:fs/promises";
import { expect } from "vitest";
import { createChecker } from "../../src/core/exercises/check.ts";
import { explaining } from "../../src/core/feedback/explain.ts";
import { traceExplained } from "../../src/core/feedback/trace.ts";
import { strip } from "../../src/core/sandbox/strip/strip.ts";
import type { TraceRequest } from "../../src/core/sandbox/trace/types.ts";
import { ENGINE_FILE } from "../../src/node/paths.ts";
import { loadAndReadDesign, loadTools } from "../../src/node/tools.ts";

/** Unlike a page, it never falls back on esbuild, so no comparison of the two passes idly. */
export const stripperAlone = explaining(async (source, instrument) => {
  const compiled = strip(source, instrument);
  if (!compiled) throw new Error(`The stripper could not read:\n${source}`);
  return compiled;
});

export const checkWithStripper = createChecker(
  await WebAssembly.compile(await readFile(ENGINE_FILE)),
  stripperAlone,
  loadAndReadDesign,
);

/** A run and all its steps: with the stripper, and then with esbuild. */
export async function bothTraces(source: string, request: Partial<TraceRequest> = {}) {
  const { compile, sandbox } = await loadTools();
  const whole = { source, chance: { seed: 1 }, answers: [], ...request };
  return [await traceExplained(stripperAlone, sandbox, whole), await traceExplained(compile, sandbox, whole)];
}

/** The stripper reads it exactly when esbuild does, and then it runs, fails and steps in the same way. */
export async function expectAlike(source: string, request = {}) {
  const { ok } = await (await loadTools()).compile(source);
  expect(strip(source)?.ok ?? false, source).toBe(ok);
  if (!ok) return;
  const [stripped, compiled] = await bothTraces(source, request);
  expect.soft(stripped, source).toEqual(compiled);
}
