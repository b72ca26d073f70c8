/** Prints each time beside a baseline from the same run, so that figures from different machines compare. */

import { defined } from "../../src/core/base/defined.ts";
import { run } from "../../src/core/sandbox/run.ts";
import { loadPacks } from "../../src/node/packs.ts";
import { loadTools } from "../../src/node/tools.ts";
import { mutantsOf } from "../mutation/mutants.ts";
import { median } from "./run.ts";

const REPEATS = 5;

async function medianMs(action: () => unknown): Promise<number> {
  await action();
  const times: number[] = [];
  for (let repeat = 0; repeat < REPEATS; repeat++) {
    const start = performance.now();
    await action();
    times.push(performance.now() - start);
  }
  return median(times);
}

async function timeToRun(source: string): Promise<number> {
  const { compile, sandbox } = await loadTools();
  const compiled = await compile(source);
  if (!compiled.ok) throw new Error(compiled.problem.message);
  return medianMs(() => run(sandbox, { program: compiled.program, chance: { seed: 1 }, answers: [] }));
}

async function reporter(): Promise<(what: string, ms: number) => void> {
  const baseline = await timeToRun("let sum = 0; for (let i = 0; i < 100_000; i++) sum += i;");
  const report = (what: string, ms: number): void =>
    console.log(
      `${what.padEnd(44)}${ms.toFixed(1).padStart(8)} ms${(ms / baseline).toFixed(1).padStart(8)} × baseline`,
    );
  report("baseline: a loop of 100,000 turns", baseline);
  return report;
}

export async function benchSandbox(): Promise<void> {
  const report = await reporter();
  report("stop an empty endless loop", await timeToRun("while (true) {}"));
  report("stop an endless sort", await timeToRun('const c = []; while (true) { c.push("a"); c.sort(); }'));
}

export async function benchChecks(): Promise<void> {
  const report = await reporter();
  const { check } = await loadTools();
  for (const pack of (await loadPacks()).values()) {
    report(`check ${pack.id}`, await medianMs(() => check(pack, pack.solution.source)));
  }
}

/** Two slips seldom have one repair, so that search goes on until the edits or the budget run out. */
export async function benchLocate(): Promise<void> {
  const report = await reporter();
  const [packs, locate] = await Promise.all([loadPacks(), (await loadTools()).locator()]);
  for (const id of [
    "guess/hint",
    "bagels/shuffle",
    "basics/game",
    "guess/game",
    "bagels/game",
    "wheel/puzzle-game",
  ]) {
    const pack = defined(packs.get(id), id);
    const slipOf = (source: string, which: number): string =>
      defined(
        mutantsOf(source, pack.task)
          .filter(({ name }) => /→ .*(if|while|for) /.test(name))
          .at(which),
        "a slip",
      ).source;
    const once = slipOf(pack.solution.source, 1);
    report(`locate one slip in ${id}`, await medianMs(() => locate(pack, once)));
    report(`locate two in ${id}`, await medianMs(() => locate(pack, slipOf(once, -1))));
  }
}
