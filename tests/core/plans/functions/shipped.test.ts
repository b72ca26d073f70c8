import fc from "fast-check";
import { expect, test } from "vitest";
import { declarationsOf } from "../../../../src/core/exercises/pack.ts";
import { nodesIn } from "../../../../src/core/feedback/tree.ts";
import { planOf } from "../../../../src/core/plans/code/read.ts";
import { openExerciseFolder } from "../../../../src/node/exerciseFiles.ts";
import { loadPacks } from "../../../../src/node/packs.ts";
import { EXERCISES_DIR } from "../../../../src/node/paths.ts";
import { loadTools } from "../../../../src/node/tools.ts";
import { play } from "../../../support/programs.ts";
import { refactorer, target, ts } from "./support.ts";

/** `RUNS=100` tries that many steps in each game. */
const RUNS = Number(process.env.RUNS ?? 6);
const TYPED =
  "1 2 50 3 T 25 1 N 123 75 2 E 456 y 1 S 12 789 3 x 88 012 345 678 901 234 567 890 135 n 60 40 4".split(" ");
const folder = await openExerciseFolder(EXERCISES_DIR, (await loadTools()).esbuild);
const GAMES = [...(await loadPacks()).values()].filter(({ kind }) => kind === "program");

/** The program with one step around a run of its statements, for every such run. */
function everyStepOf(program: string) {
  const source = program.replace(/^\s*\/\/.*\n/gm, "");
  const file = ts.createSourceFile("game.ts", source, ts.ScriptTarget.Latest, true);
  const blocks = nodesIn(file).filter(
    (node) => ts.isBlock(node) || ts.isSourceFile(node) || ts.isCaseClause(node),
  );
  return blocks.flatMap(({ statements }) =>
    statements.flatMap((first, index) =>
      statements.slice(index).map((last) => {
        const [start, end] = [first.getStart(), last.end];
        return `${source.slice(0, start)}\n// 1. This\n${source.slice(start, end)}\n// 2. Next\n${source.slice(end)}`;
      }),
    ),
  );
}

test.each(GAMES)("$id plays the same after any of its code is made a function", async (pack) => {
  const { right } = await folder.samples(pack.id);
  const programs = [pack.solution.source, ...right.map(({ source }) => source)];
  const steps = [...new Set(programs.flatMap(everyStepOf))];
  const chosen = fc
    .sample(fc.shuffledSubarray(steps, { minLength: Math.min(RUNS, steps.length) }), {
      seed: 1,
      numRuns: 1,
    })[0]
    .slice(0, RUNS);
  async function played(code: string, seed: number) {
    const { entries, ending } = await play(code, {
      helpers: pack.helpers,
      chance: { seed },
      answers: [...TYPED.slice(seed), ...TYPED],
    });
    return [entries.map(({ kind, text }) => [kind, text]), ending.kind];
  }
  let made = 0;
  for (const code of chosen) {
    const step = target(code, declarationsOf(pack.helpers));
    const result = refactorer.nameStep(step, "thisStep");
    if (result.isRefused) {
      expect(result.code).toBe(code);
      continue;
    }
    made++;
    expect.soft(planOf(result.code).steps[step.step - 1].functionName, result.code).toBe("thisStep");
    for (const seed of [1, 2])
      expect.soft(await played(result.code, seed), result.code).toEqual(await played(code, seed));
  }
  expect(made).toBeGreaterThan(0);
});
