import { spawnSync } from "node:child_process";
import { join } from "node:path";
import ts from "typescript";
import { describe, expect, test } from "vitest";
import { encodeFile } from "../../../src/core/base/text.ts";
import { firstFailure, forStudent } from "../../../src/core/checks/report.ts";
import { assembleGame } from "../../../src/core/courses/assemble/game.ts";
import { castGame } from "../../../src/core/courses/cast.ts";
import { declarationsOf } from "../../../src/core/exercises/pack.ts";
import { publicPack } from "../../../src/core/exercises/seal.ts";
import { filesOf } from "../../../src/core/sandbox/files.ts";
import { run } from "../../../src/core/sandbox/run.ts";
import { trace } from "../../../src/core/sandbox/trace/trace.ts";
import { loadTools } from "../../../src/node/tools.ts";
import { loadTypeChecker } from "../../../src/node/typeChecker.ts";
import { scratch } from "../../support/command.ts";
import {
  BEST,
  buildHall,
  COPIES_THE_DATA,
  GAME,
  READS_AT_THE_TOP,
  SCORES,
  taskWith,
} from "../../support/hallOfFame.ts";

const { compile, sandbox, check, recorder } = await loadTools();
const FILE = "mine/hall/best/scores.txt";
const checksWith = (tests) => ({
  "mine/hall/best/checks.ts": `import { defineChecks, examples } from "stepwise/checks";\nexport default defineChecks([${tests}]);`,
});

async function played({ helpers }, source, inputs = {}) {
  const { program } = await compile(source);
  return run(sandbox, { program, helpers, chance: { seed: 1 }, answers: [], ...inputs });
}
const printed = async (pack, source) => (await played(pack, source)).entries.map(({ text }) => text);

describe("readFile", () => {
  test("gives the text, which a game shares with the exercises that it uses", async () => {
    const { game } = await buildHall();
    expect(await printed(game, 'console.log(readFile("scores.txt")); console.log(bestPlayer());')).toEqual([
      SCORES,
      "Ada",
    ]);
    const { program, helpers, roles } = castGame(game, new Map());
    expect(roles.map(({ id }) => id)).toEqual(["hall/best", "hall/game"]);
    const { entries } = run(sandbox, { program, helpers, chance: { seed: 1 }, answers: ["Ada"] });
    expect(entries.at(-1).text).toContain("champion");
  });

  test("is the learner's own when they declare it, but not for the helpers, and is absent with no files", async () => {
    const { game } = await buildHall();
    const own = "function readFile(n: number) { return n; }\nconsole.log(readFile(1), bestPlayer());";
    expect(await printed(game, own)).toEqual(["1 Ada"]);
    expect((await loadTypeChecker()).typeErrors(own, declarationsOf(game.helpers))).toEqual([]);
    expect(await printed({}, "console.log(typeof readFile);")).toEqual(["undefined"]);
  });

  test.for([
    [
      '"Scores.txt"',
      'Did you mean "scores.txt"? Capital letters matter. The files are "banner.txt" and "scores.txt".',
    ],
    ['"constructor"', 'There is no file called "constructor". The files are "banner.txt" and "scores.txt".'],
    ["", "readFile needs the name of a file, in quotes."],
  ])("readFile(%s) says which files there are, at its line, and can be caught", async ([name, message]) => {
    const { game } = await buildHall();
    const { ending } = await played(game, `\nreadFile(${name});`);
    expect(ending.problem).toMatchObject({ line: 2, message: expect.stringContaining(message) });
    expect(await printed(game, `try { readFile(${name}); } catch { console.log("caught"); }`)).toEqual([
      "caught",
    ]);
  });

  test("a long file can be sorted at the top level, but not read without end", async () => {
    const rows = Array.from({ length: 8000 }, (_, index) =>
      `P${index},${(index * 7919) % 8000}`.padStart(24, "P"),
    );
    const { best } = await buildHall({ [FILE]: rows.join("\n") });
    expect(await check(best, READS_AT_THE_TOP)).toMatchObject({ verdict: "pass", notes: [] });
    const { entries, ending } = await played(best, 'for (;;) console.log(readFile("scores.txt").length);');
    expect(ending.kind).toBe("stopped");
    expect(entries.length).toBeLessThan(200);
    expect(best.taskHtml).toContain("Download all of scores.txt");
  });
});

describe("a test's own files", () => {
  test("fail a copy of the data, are quoted, and come back in the replay and the stepper", async () => {
    const { best } = await buildHall();
    const report = await check(best, BEST.replace("> most", ">= most"));
    const { message, replay } = firstFailure(report);
    expect(message).toMatch(/"Sam".*\nIn this test, scores.txt held:\n {2}\| Sam,5\n {2}\| Tia,5$/);
    expect(report.tests[1].tried).toBe(`bestPlayer() → "Omar", with the test's own scores.txt`);
    expect((await played(best, BEST, replay)).ending.returned).toBe('"Sam"');
    const traced = await trace(compile, sandbox, {
      ...replay,
      source: READS_AT_THE_TOP,
      helpers: best.helpers,
    });
    expect([traced.ending.returned, traced.capped]).toEqual(['"Sam"', undefined]);
    expect((await check(best, COPIES_THE_DATA)).score).toBe(0);
  });

  test("a top level that fails on one text is whole again for the next", async () => {
    const { best } = await buildHall(
      checksWith(
        'examples("Empty", [[]], { files: { "scores.txt": "" } }), examples("Ours", [[]]), examples("Bo", [[]], { files: { "scores.txt": "Bo,1" } })',
      ),
    );
    const { tests, notes } = await check(
      best,
      READS_AT_THE_TOP.replace('line.split(",")', "line.match(/(.*),(.*)/).slice(1)"),
    );
    expect(tests.map(({ passed }) => passed)).toEqual([false, true, true]);
    expect(tests[0].message).toContain("In this test, scores.txt was empty.");
    expect(notes[0]).toContain("Line 1 was left out");
  });

  test("are recorded apart when the exercise is sealed, and hidden when the test is private", async () => {
    const { best } = await buildHall();
    const sealed = publicPack({ ...best, solution: { ...best.solution, kind: "sealed" } }, recorder());
    expect((await check(sealed, READS_AT_THE_TOP)).verdict).toBe("pass");
    expect((await check(sealed, COPIES_THE_DATA)).score).toBe(0);
    const hidden = await buildHall(
      checksWith('examples("Secret", [[]], { files: { "scores.txt": "Hidden,1" } })'),
    );
    const report = await check({ ...best, privateChecks: hidden.best.checks.bundle }, COPIES_THE_DATA);
    expect(JSON.stringify(report)).toContain("Hidden,1");
    expect(JSON.stringify(forStudent(report))).not.toContain("Hidden");
  });

  test("an author's slip is a fault", async () => {
    const reasonFor = async (text, change = {}) => {
      const { best } = await buildHall(
        checksWith(`examples("T", [[]], { files: { "scores.txt": ${text} } })`),
      );
      const { verdict, tests } = await check({ ...best, ...change }, BEST);
      return `${verdict} ${tests[0].message}`;
    };
    expect(await reasonFor('"x".repeat(200_001)')).toMatch(/^fault.*checks.ts:2.*the limit is 200000/);
    expect(await reasonFor('["a"]')).toMatch(/^fault.*must be one string/);
    expect(await reasonFor('"a"', { helpers: [] })).toMatch(/^fault.*List a file under "files"/);
  });
});

describe("building", () => {
  test("however a file is saved, it gives one text and one hash, which other text changes", async () => {
    const clean = await buildHall();
    const windows = `${SCORES}\n`.replaceAll("\n", "\r\n");
    for (const saved of [
      SCORES,
      encodeFile(windows, { name: "UTF-8", hasBom: true }),
      encodeFile(windows, { name: "UTF-16LE", hasBom: true }),
      encodeFile(windows, { name: "ASCII", hasBom: false }),
    ]) {
      const { best } = await buildHall({ [FILE]: saved });
      expect([filesOf(best.helpers), best.hash]).toEqual([{ "scores.txt": SCORES }, clean.best.hash]);
    }
    const other = await buildHall({ [FILE]: "Bo,1" });
    expect(other.best.hash).not.toBe(clean.best.hash);
    expect(other.game.hash).not.toBe(clean.game.hash);
  });

  const listing = (names) => taskWith("[scores.txt]", names);
  test.for([
    ["best/task.md:4: files: score.txt is missing.", listing("[score.txt]")],
    [
      "best/task.md:6: files: ../game/banner.txt must be a name alone.",
      listing("\n  - scores.txt\n  - ../game/banner.txt"),
    ],
    ["best/task.md:4: files: solution.ts is not a data file.", listing("[solution.ts]")],
    ['best/task.md:4: files: a"b.txt needs a simpler name', listing('[a"b.txt]')],
    ["best/task.md:4: files: There can be at most 10.", listing(`[${[..."abcdefghijk"]}]`)],
    [
      "best/task.md:4: files: scores.txt is not a text file",
      { [FILE]: Uint8Array.of(80, 75, 3, 4, 0, 0, 0, 0) },
    ],
    [
      "best/task.md:4: files: scores.txt has 201 kB, and the limit is 200 kB",
      { [FILE]: "x".repeat(200_001) },
    ],
    [
      "game/task.md:4: Two different files are called banner.txt.",
      { ...listing("[banner.txt]"), "mine/hall/best/banner.txt": "Hi" },
    ],
  ])("%s", async ([message, changes]) => {
    await expect(buildHall(changes)).rejects.toThrow(message);
  });
});

test("a downloaded game carries its files, beside a learner's own readFile", async () => {
  const { game } = await buildHall();
  const inTerminal = (main) => {
    const functions = [{ name: "bestPlayer", source: READS_AT_THE_TOP, isStandIn: false }];
    const text = assembleGame(ts, {
      title: "Fame",
      fileName: "fame.ts",
      functions,
      main,
      files: filesOf(game.helpers),
    });
    const path = join(scratch({ "fame.ts": text }).folder, "fame.ts");
    return spawnSync(process.execPath, [path], { input: "Ada\n", encoding: "utf8" });
  };
  expect(inTerminal(GAME).stdout).toBe(
    `${filesOf(game.helpers)["banner.txt"]}\nWho are you? You are the champion!\n`,
  );
  expect(inTerminal('const readFile = () => "mine";\nconsole.log(readFile(), bestPlayer());').stdout).toBe(
    "mine Ada\n",
  );
  expect(inTerminal('readFile("x.txt");').stderr).toContain(
    "no file called x.txt. The files are: banner.txt, scores.txt.",
  );
});
