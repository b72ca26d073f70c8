import { describe, expect, test } from "vitest";
import { buildEngine } from "../../../src/components/activities/authoring.ts";
import { prepareCatchBugs } from "../../../src/components/activities/prepareCatchBugs.ts";
import { readField, tryCase } from "../../../src/core/lessons/activities/bugs/tryCase.ts";
import { judgePlan } from "../../../src/core/lessons/activities/order/judgePlan.ts";
import { judgeFor } from "../../../src/core/lessons/activities/order/judges.ts";
import { shuffled } from "../../../src/core/lessons/activities/order/shuffle.ts";
import { compareLines, describeMiss } from "../../../src/core/lessons/activities/predict.ts";
import { evaluate, typeOf } from "../../../src/core/lessons/activities/shell.ts";
import { parseSteps } from "../../../src/core/plans/text.ts";

describe("Predict", () => {
  test.each([
    ["  a   b \n\n", "a b", [true]],
    ["[“a”,“b”]", "[ 'a', 'b' ]", [true]],
    ["12", "1 2", [false]],
    ["1\n5\n3", "1\n2\n3\n4", [true, false, true, false]],
  ])("%j against %j", (said, printed, matches) => {
    expect(compareLines(said, printed).map((line) => line.matches)).toEqual(matches);
  });

  test.each([
    ['"hi"', "hi", "Quotes"],
    ["True", "true", "capitals"],
    ["1", "1\n2", "prints more"],
    ["1\n2", "1", "stops sooner"],
    ["1 2", "1\n2", "line of its own"],
  ])("explains %j for %j", (said, printed, words) => {
    expect(describeMiss(compareLines(said, printed))).toContain(words);
  });
});

describe("Shell", () => {
  async function type(...sources) {
    const lines = [];
    for (const source of sources) lines.push(await evaluate(buildEngine, lines, source, 5));
    return lines;
  }

  test.each([
    [["2 + 3; // five"], "5", "number"],
    [['"a;" + 1'], '"a;1"', "string"],
    [["0 / 0"], "NaN", "number"],
    [['"abc"[9]'], "undefined", "no value"],
    [["let n: number = 2; n > 1"], "true", "boolean"],
    [["const a = [1]", "a.push(2)", "a"], "[1, 2]", "array"],
    [["const a = 1", 'let a = "x"', 'a = a + "y"', "a"], '"xy"', "string"],
    [["let n = 1", "function f(): number { return n; }", "let n = 7", "f()"], "7", "number"],
    [["let n = 0", "for (let i = 0; i < 4; i++) { n += i; }", "n"], "6", "number"],
    [["let n = 1", "n = 2; nope", "n +", "while (true) { n++; }", "prompt()", "n"], "1", "number"],
    [["{ a: 1, b: 2 }", "let name = 3", "name"], "3", "number"],
  ])("%j is %s", async (sources, value, kind) => {
    const last = (await type(...sources)).at(-1);
    expect([last.error, last.value, typeOf(last.value)]).toEqual(["", value, kind]);
  });

  test.each([
    [["const a = 1", "a = 2"], /read-only|const/],
    [["while (true) {}"], /never ends/],
    [["let a = nope", "a"], /\ba\b/],
    [['prompt("Age?")'], /cannot ask/],
  ])("%j fails", async (sources, error) => {
    expect((await type(...sources)).at(-1).error).toMatch(error);
  });

  test("a replay prints nothing again, and keeps what chance gave", async () => {
    const [first, , third] = await type("const r = Math.random()", 'console.log("old")', "console.log(r)");
    expect(third).toMatchObject({ printed: [first.value], value: "" });
  });
});

describe("Order", () => {
  const PLAN = "~ A\n  ~ A1\n  ~ A2\n~ B\nC\n  C1";

  test.each([
    ["A\n  A1\n  A2\nB\nC\n  C1", undefined],
    ["B\nA\n  A2\n  A1\nC\n  C1", undefined],
    ["A\nB\n  A1\n  A2\nC\n  C1", "Line 2 comes too soon"],
    ["C\n  C1\nA\n  A1\n  A2\nB", "Line 1 comes too soon"],
    ["A\n  A1\n  A2\nB\nC\nC1", "line 6 is part of a step above"],
    ["A\n  A1\n  A2\n  B\nC\n  C1", "line 4 is indented too far"],
    ["A\nX", "line 2. Does it belong"],
    ["A\nB", "4 more steps"],
  ])("the plan %j", (text, words) => {
    expect(judgePlan(PLAN, parseSteps(text))).toEqual({
      passed: !words,
      message: words && expect.stringContaining(words),
    });
  });

  test("lines are never offered in an order that passes", async () => {
    for (const last of ["C", "CC", "CCC", "CCCC"]) {
      const judge = judgeFor({ kind: "plan", steps: `~ A\n~ B\n${last}` }, buildEngine);
      const mixed = await shuffled(parseSteps(`A\nB\n${last}`), ["X"], judge);
      expect(mixed.toSorted()).toEqual(["A", "B", last, "X"]);
      expect(mixed.filter((text) => text !== "X").at(-1)).not.toBe(last);
    }
  });

  test("code is judged by what it prints", async () => {
    const judge = judgeFor({ kind: "output", output: "3", answers: [], helpers: [] }, buildEngine);
    expect(await judge(parseSteps("let b = 2;\nlet a = 1;\nconsole.log(a + b);"))).toEqual({ passed: true });
    expect((await judge(parseSteps("console.log(a);\nlet a = 3;"))).message).toMatch(/^Line 1/);
    expect((await judge(parseSteps("console.log(4);"))).failure).toMatchObject({
      expected: "3",
      actual: "4",
    });
  });

  test.each([
    ["if (true) {\nif (true) {\n}", "The { on line 1 is never closed"],
    ['console.log("{");\n}', "The } on line 2 has no {"],
  ])("an unpaired brace is named in %j", async (text, words) => {
    const judge = judgeFor({ kind: "exercise", id: "guess/hint" }, buildEngine);
    expect((await judge(parseSteps(text))).message).toContain(words);
  });

  test("code is judged by an exercise's checks, in their words", async () => {
    const judge = judgeFor({ kind: "exercise", id: "guess/hint" }, buildEngine);
    const [low, high, win] = [
      'if (g < s) return "Too low";',
      'if (g > s) return "Too high";',
      'return "You got it!";',
    ];
    const withBody = (...body) => judge(parseSteps(["function getHint(g, s) {", ...body, "}"].join("\n")));
    expect((await withBody(low, high, win)).passed).toBe(true);
    expect((await withBody(high, low, win)).passed).toBe(true);
    expect((await withBody(win, low, high)).message).toContain('getHint(30, 42) should return "Too low"');
  });
});

describe("CatchBugs", async () => {
  const bugs = ["equal-is-too-low", "endless-loop-in-try"];
  const { hunt } = await prepareCatchBugs({ location: "a.mdx:1", exercise: "guess/hint", bugs });

  test.each([
    ["-2.5", "number", -2.5],
    ["‘a’", "string", "a"],
    ["[true, false,]", "boolean[]", [true, false]],
    ["a", "string", undefined],
    ['"3"', "number", undefined],
    ['[1, "2"]', "number[]", undefined],
    ["1; 2", "number", undefined],
    ["1, 2", "number", undefined],
    ["(-5);", "number", -5],
    ["5 // five", "number", 5],
    ["NaN", "number", undefined],
    ["null", "string", undefined],
    ["", "number", undefined],
  ])("reads %j as a %s", (text, type, value) => {
    expect(readField(text, type)).toEqual(value);
  });

  test("a case must be readable and agree with the reference", async () => {
    expect(await tryCase(buildEngine, hunt, ["1", "2", "Too low"])).toMatchObject({
      kind: "unreadable",
      field: 2,
    });
    expect(await tryCase(buildEngine, hunt, ["1", "2", '"Too high"'])).toMatchObject({
      kind: "disagrees",
      answer: '"Too low"',
    });
  });

  test("a wrong answer and an endless loop are both caught", async () => {
    const caughtBy = async (...typed) => (await tryCase(buildEngine, hunt, typed)).case.caught;
    expect([
      ...(await caughtBy("5", "5", '"You got it!"')),
      ...(await caughtBy("1", "5", '"Too low"')),
    ]).toEqual([
      { name: bugs[0], did: 'returned "Too low"' },
      { name: bugs[1], did: "crashed or never finished" },
    ]);
  });

  test("a case on which right programs differ is outside the task", async () => {
    const { program } = await buildEngine.compile('function getHint(g) { return g < 1 ? "?" : "Too low"; }');
    const open = { ...hunt, alternatives: [program] };
    expect((await tryCase(buildEngine, open, ["0", "2", '"Too low"'])).kind).toBe("outside");
    expect((await tryCase(buildEngine, open, ["1", "2", '"Too low"'])).kind).toBe("accepted");
  });
});
