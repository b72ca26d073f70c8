import { expect } from "vitest";
import type { SolvedPack } from "../../src/core/exercises/pack.ts";
import { runExplained } from "../../src/core/feedback/run.ts";
import { traceExplained } from "../../src/core/feedback/trace.ts";
import type { TraceRequest } from "../../src/core/sandbox/trace/types.ts";
import type { RunRequest } from "../../src/core/sandbox/types.ts";
import type { ExerciseFolder } from "../../src/node/exerciseFiles.ts";
import { loadPacks } from "../../src/node/packs.ts";
import { loadTools } from "../../src/node/tools.ts";

export async function compiled(source: string) {
  const result = await (await loadTools()).compile(source);
  if (!result.ok) throw new Error(result.problem.message);
  return result.program;
}

/** Runs source in the real sandbox. */
export async function play(source: string, request: Partial<RunRequest> = {}) {
  const program = await compiled(source);
  const { entries, ending, note } = runExplained((await loadTools()).sandbox, {
    program,
    chance: { seed: 1 },
    answers: [],
    ...request,
  });
  const printed = entries.filter((entry) => entry.kind === "print").map((entry) => entry.text);
  return { entries, ending, note, printed, problem: ending.kind === "stopped" ? ending.problem : undefined };
}

export async function traced(source: string, request: Partial<TraceRequest> = {}) {
  const { compile, sandbox } = await loadTools();
  return traceExplained(compile, sandbox, { source, chance: { seed: 1 }, answers: [], ...request });
}

export async function packOf(id: string) {
  const pack = (await loadPacks()).get(id);
  if (!pack) throw new Error(`There is no exercise ${id}.`);
  return pack;
}

/** Checks source with the real checker. `failure` is the first failed test. */
export async function checked(id: string, source: string) {
  const report = await (await loadTools()).check(await packOf(id), source);
  return { ...report, failure: report.tests.find((test) => !test.passed && !test.byLuck) };
}

/** An exercise's reference with some text replaced. It throws if the text is not there, so no test passes idly. */
export async function solutionWith(id: string, ...edits: [string | RegExp, string][]) {
  return edits.reduce(
    (source, [from, to]) => {
      if (source.replace(from, to) === source)
        throw new Error(`The solution of ${id} does not hold ${from}.`);
      return source.replace(from, to);
    },
    (await packOf(id)).solution.source,
  );
}

/** The shipped exercises whose answers are TypeScript. */
export async function codePacks() {
  return [...(await loadPacks()).values()].filter(({ kind }) => kind !== "plan");
}

/**
 * The text of an exercise's solution and starter, and of each of its right and wrong programs. All the plans of an
 * exercise run the same cards' code, so one wrong plan stands for the rest.
 */
export async function samplesOf(folder: ExerciseFolder, pack: SolvedPack) {
  const { right, wrong } = await folder.samples(pack.id);
  const others = pack.kind === "plan" ? wrong.slice(0, 1) : [...right, ...wrong];
  return [pack.solution.source, pack.starter, ...others.map(({ source }) => source)];
}

/** A traced run that differed from the ordinary one would be capped for its size. */
export async function expectFaithful(source: string, request: Partial<TraceRequest> = {}) {
  const { entries, ending, capped, cycle, steps } = await traced(source, request);
  const ordinary = await play(source, request);
  expect({ entries, ending }, source).toEqual({ entries: ordinary.entries, ending: ordinary.ending });
  if (capped) expect(cycle?.turnsWatched ?? steps.length, source).toBeGreaterThan(500);
  else expect(steps.at(-1)?.shown, source).toBe(entries.length);
  return { capped, ending };
}
