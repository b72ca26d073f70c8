import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratch } from "../support/command.ts";
import { BEST, GAME, HALL_OF_FAME, SCORES, taskWith } from "../support/hallOfFame.ts";

const MINE = ["--exercises", "mine"];

test("an exercise with files and a picture is verified, started, run and graded", () => {
  const { folder, stepwise } = scratch(HALL_OF_FAME);
  const read = (path) => readFileSync(join(folder, path), "utf8");
  expect(stepwise(["verify", ...MINE])).toMatchObject({ status: 0, stderr: "" });

  stepwise(["start", "fame", "class/Nia Okafor", ...MINE]);
  const task = read("class/Nia Okafor/tasks/hall-best.md");
  expect(task).toContain("highest step](hall-best.files/picture-1.svg)");
  expect(task).toContain("[scores.txt](hall-best.files/scores.txt)");
  expect(read("class/Nia Okafor/tasks/hall-best.files/picture-1.svg")).toMatch(/^<svg[^>]*><image /);
  expect(read("class/Nia Okafor/tasks/hall-best.files/scores.txt")).toBe(SCORES);

  const game = "class/Nia Okafor/hall-game.ts";
  writeFileSync(join(folder, game), GAME);
  writeFileSync(join(folder, "class/Nia Okafor/hall-best.ts"), BEST);
  expect(stepwise(["run", game, "--exercise", "hall/game", ...MINE], "Ada\n").stdout).toContain("champion");
  expect(stepwise(["run", game]).stderr).toContain("give its id with --exercise");

  // The whole folder is handed in, and the copies in it are nobody's work.
  stepwise(["grade", "fame", "class", "--out", "marks", ...MINE]);
  expect(JSON.parse(read("marks/results.json"))).toMatchObject({
    students: [{ student: { name: "Nia Okafor" }, remarks: [] }],
    unplaced: [],
  });
  expect(read("marks/grades.csv")).toMatch(/Nia Okafor.*,6,4,/);
});

test("a missing picture fails verify, and is only a warning to a check", () => {
  const { stepwise } = scratch({
    ...HALL_OF_FAME,
    ...taskWith("(podium.svg)", "(gone.png)"),
    "best.ts": BEST,
  });
  const stderr = expect.stringMatching(/task.md:10: The picture gone.png is missing/);
  expect(stepwise(["check", "hall/best", "best.ts", ...MINE])).toMatchObject({ status: 0, stderr });
  expect(stepwise(["verify", ...MINE])).toMatchObject({ status: 2, stderr });
});
