import { spawnSync } from "node:child_process";
import { join } from "node:path";
import ts from "typescript";
import { expect, test } from "vitest";
import { assembleGame } from "../../../src/core/courses/assemble/game.ts";
import { loadTypeChecker } from "../../../src/node/typeChecker.ts";
import { scratch } from "../../support/command.ts";
import { expectFaithful, play } from "../../support/programs.ts";

const { review } = await loadTypeChecker();

test.each([
  'console.assert(true, "hidden"); console.count(); console.count("a"); console.count(); console.countReset(); console.count();',
  'console.group("Round", 1); console.log("a\\nb"); console.groupCollapsed(); console.dir([1]); console.groupEnd(); console.groupEnd(); console.groupEnd(); console.debug("c");',
  `class Card { rank = "A"; }
  const row = [1];
  const table = { rows: [row, row], card: new Card(), seen: new Set([row]), bets: new Map([["a", row]]), day: new Date(0) };
  const copy = structuredClone(table);
  copy.rows[0].push(2);
  console.log(row, copy.rows, copy.card, copy.seen, copy.bets, copy.day);`,
])("%j type-checks, can be stepped through, and prints what a downloaded game does", async (main) => {
  expect(review(main, "").typeErrors).toEqual([]);
  await expectFaithful(main);
  const game = assembleGame(ts, { title: "Game", fileName: "game.ts", functions: [], main });
  const { stdout } = spawnSync(process.execPath, [join(scratch({ "game.ts": game }).folder, "game.ts")], {
    encoding: "utf8",
    env: { NO_COLOR: "1" },
  });
  expect(`${(await play(main)).printed.join("\n")}\n`).toBe(stdout);
});

test("a failed assertion and a stopwatch print a line, and the program goes on", async () => {
  const source = 'console.time("sort"); console.assert(false, "%d left", 2); console.timeEnd("sort");';
  expect((await play(source)).printed).toEqual([
    "Assertion failed: 2 left",
    "sort: (time is not measured here)",
  ]);
});

test.each([
  ["console.log(new Date().getFullYear());", "The clock here is not real"],
  ["function cheer() {\n  console.log(1);\n}", "Add the line cheer();"],
  ["function cheer(who: string) {}", "with values in its parentheses"],
  ["console.log(new Date(2020, 1).getFullYear());", undefined],
  ["function cheer() {}\ncheer();", undefined],
])("the note on a run of %j is %j", async (source, words) => {
  expect((await play(source)).note).toEqual(words && expect.stringContaining(words));
});
