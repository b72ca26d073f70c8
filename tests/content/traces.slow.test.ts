import { existsSync, readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { checked, codePacks, expectFaithful } from "../support/programs.ts";

test.each(["guess", "bagels", "wheel"])(
  "every right program of %s runs the same when traced",
  async (game) => {
    const answers = ["50", "1", "t", "123", "2", "e", "456", "25", "3", "no", "4"];
    let whole = 0;
    for (const { id, helpers, functionName, solution, starter } of await codePacks()) {
      if (!id.startsWith(`${game}/`)) continue;
      const folder = `exercises/${id}/right`;
      const others = existsSync(folder) ? readdirSync(folder) : [];
      // The starter's failures supply inputs that suit the exercise.
      const replay = (await checked(id, starter)).tests.findLast((result) => result.replay)?.replay;
      const call = functionName ? { name: functionName, args: [] } : undefined;
      const request = { helpers, call, ...replay, answers: [...(replay?.answers ?? []), ...answers] };
      for (const source of [
        solution.source,
        ...others.map((name) => readFileSync(`${folder}/${name}`, "utf8")),
      ])
        if (!(await expectFaithful(source, request)).capped) whole++;
    }
    expect(whole).toBeGreaterThan(25);
  },
);
