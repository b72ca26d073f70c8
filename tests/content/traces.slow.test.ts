import { expect, test } from "vitest";
import { openExerciseFolder } from "../../src/node/exerciseFiles.ts";
import { EXERCISES_DIR } from "../../src/node/paths.ts";
import { loadTools } from "../../src/node/tools.ts";
import { checked, codePacks, expectFaithful } from "../support/programs.ts";

const folder = await openExerciseFolder(EXERCISES_DIR, (await loadTools()).esbuild);

test.each(["guess", "bagels", "wheel"])(
  "every right program of %s runs the same when traced",
  async (game) => {
    const answers = ["50", "1", "t", "123", "2", "e", "456", "25", "3", "no", "4"];
    let whole = 0;
    for (const { id, helpers, functionName, solution, starter } of await codePacks()) {
      if (!id.startsWith(`${game}/`)) continue;
      const { right } = await folder.samples(id);
      // The failures of a program that does nothing supply inputs that suit the exercise.
      const empty = functionName ? `function ${functionName}() {}` : starter;
      const replay = (await checked(id, empty)).tests.findLast((result) => result.replay)?.replay;
      const call = functionName ? { name: functionName, args: [] } : undefined;
      const request = { helpers, call, ...replay, answers: [...(replay?.answers ?? []), ...answers] };
      for (const { source } of [solution, ...right])
        if (!(await expectFaithful(source, request)).capped) whole++;
    }
    expect(whole).toBeGreaterThan(25);
  },
);
