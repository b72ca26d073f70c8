import { describe, expect, test } from "vitest";
import { firstFailure } from "../../../src/core/checks/report.ts";
import { says } from "../../../src/core/checks/text/quoted.ts";
import { studentCopy } from "../../../src/core/exercises/inline/exercise.ts";
import { packOfInline } from "../../../src/core/exercises/inline/pack.ts";
import { recordCases } from "../../../src/core/exercises/inline/record.ts";
import { runCase } from "../../../src/core/exercises/inline/runCase.ts";
import { warningsFor } from "../../../src/core/exercises/inline/warnings.ts";
import { loadTools } from "../../../src/node/tools.ts";

const { compile, sandbox, check } = await loadTools();
const engine = { compile, runCase: (request) => runCase(sandbox, request) };
const calls = (...list) => list.map((args) => ({ args: `[${args}]` }));
const typing = (...turns) => ({ turns: turns.map(([answer, ...says]) => ({ answer, says })) });
const record = (solution, cases) =>
  recordCases({ solution, cases, function: solution.includes("function f(") ? "f" : undefined }, engine);

async function exerciseOf(solution, cases, more = {}) {
  const recorded = await record(solution, cases);
  expect(recorded.problem ?? recorded.cases.find(({ problem }) => problem)).toBeUndefined();
  const name = solution.includes("function f(") ? "f" : undefined;
  const known = { id: "own/x", title: "X", task: "X", starter: "", solution, function: name };
  return { ...known, cases: recorded.cases.map((one) => one.case), ...more };
}

/** Gives "pass", or the score and the first message. */
async function judgeOf(...made) {
  const exercise = await exerciseOf(...made);
  const judge = async (source) => {
    const report = await check(packOfInline(exercise), source);
    return report.verdict === "pass" ? "pass" : `${report.score.toFixed(1)} ${firstFailure(report).message}`;
  };
  expect(await judge(exercise.solution)).toBe("pass");
  return judge;
}

test.each([
  [
    "3",
    ["3.", "It is 3.0", "x=3", "--3--", "5-3", "- 3", "#3", "1,2,3"],
    ["13", "3.5", "-3", "0.3", ".3", "3,000", "(−3)"],
  ],
  ["-2.5", ["is -2.50", "-$2.5"], ["2.5", "-2", "-2.55"]],
  ["1000", ["1,000"], ["1,000,000"]],
  ["1,000", ["1000"], ["1"]],
  ["200", ["100,200,300"], []],
  ["0.3", ["0.30000000000000004"], ["0.31"]],
  ["Total: 5", ["TOTAL 5", "The total is 5!"], ["Total: 50", "Total: 4, not 5", "5"]],
  ["total is 7", ["total is 3 + 4 = 7"], ["total is 3 + 4 = 8", "total is not 7"]],
  ["5", ["$5"], ["-$5", "$5,500"]],
  ["是质数", ["7是质数。"], ["7是合数"]],
  ["1 guess left", ["1 guesses left"], ["11 guesses left"]],
  ["3:05", ["at 3:05"], ["3:5"]],
  ["2 < 3", ["2<3"], ["2 > 3"]],
  ["B+", ["Grade: B+"], ["Grade: B-", "B"]],
  ["**", ["a ** b", "* *"], ["***", "*"]],
  [":)", ["Hi :)"], [":("]],
])("the phrase %s", (phrase, found, notFound) => {
  expect([...found, ...notFound].filter((text) => says(text, phrase))).toEqual(found);
});

describe("a function", () => {
  test("is held to its results, but for a fraction's last digits", async () => {
    const sum = "function f(a) { let t = 0; for (const n of a) t += n; return t; }";
    const judge = await judgeOf(sum, calls("[0.1, 0.2, 0.3]", "[]", "[5]"));
    expect(await judge("const f = (a) => a.reduceRight((t, n) => t + n, 0);")).toBe("pass");
    expect(await judge(sum.replace("return t", "return String(t)"))).toMatch(/must be a number/);
    expect(await judge("function f() { return 0; }")).toMatch(/^0.0 /);
    expect(await judge(sum.replace("return t", "console.log(t)"))).toMatch(/Use return/);
    expect(await judge(`let t = 0;${sum.replace("let t = 0;", "")}`)).toMatch(/left over from earlier calls/);
    expect(await judge("function f() { while (true) {} }")).toMatch(/^0.0 .*had to be stopped/);
  });

  test("must return undefined where only some calls do, and change arrays as the solution does", async () => {
    const judge = await judgeOf("function f(a) { return a.pop(); }", calls("[1, 2]", "[]", '["x"]'));
    expect(await judge("function f(a) { return a.pop() ?? 0; }")).toMatch(/^0.7 .*should return undefined/);
    expect(await judge("function f(a) { return a.at(-1); }")).toMatch(
      /should change the array it was given to \[1\]/,
    );
  });

  test("is not told that its printing is ignored when it counts", async () => {
    const cases = [{ args: "[2]", turns: [{ says: ["got 2"] }] }];
    const exercise = await exerciseOf('function f(n) { console.log("Got", n); return n; }', cases);
    expect(await check(packOfInline(exercise), exercise.solution)).toMatchObject({
      verdict: "pass",
      notes: [],
    });
  });

  test("may have the job of drawing", async () => {
    const draw =
      'function f(n) { for (let i = 1; i <= n; i++) console.log(" ".repeat(n - i) + "*".repeat(i)); }';
    const judge = await judgeOf(draw, calls(1, 3));
    expect(await judge(`${draw.replace("repeat(i)", 'repeat(i) + " "')} f(9);`)).toBe("pass");
    expect(await judge(draw.replace("n - i", "0"))).toMatch(/^0.5 .*on line 1.*Only the spacing differs/);
    expect(await judge(draw.replace("; }", '; console.log("*"); }'))).toMatch(/1 line, but it printed 2/);
    expect(await judge('function f() { console.log("*"); }')).toMatch(/^0.0 /);
    expect(await judge('function f(n) { return "*".repeat(n); }')).toMatch(/Use console.log/);
  });
});

describe("a program", () => {
  const asking = (reply, question = "N?") =>
    `const n = Number(prompt("${question}")); console.log(${reply});`;

  test("must give the right reply and no other, after the right number of questions", async () => {
    const right = 'n === 7 ? "prime" : "not prime"';
    const judge = await judgeOf(asking(right), [typing(["7", "prime"]), typing(["8", "not prime"])]);
    expect(
      await judge(asking('n + (n === 7 ? " is PRIME!" : " isn\'t prime.")', "Prime or not prime?")),
    ).toBe("pass");
    expect(await judge(asking('"prime, not prime"'))).toMatch(/^0.0 .*also said "not prime"/);
    expect(await judge(asking('n + " is not prime"'))).toMatch(/^0.5 /);
    expect(await judge(`${asking(right)} prompt("Again?");`)).toMatch(/asked another question/);
    expect(await judge('console.log("prime");')).toMatch(/^0.0 .*should ask a question/);
  });

  test("may show its working, and may not list every number", async () => {
    const cases = [typing(["1", "1"]), typing(["2", "3"]), typing(["3", "6"])];
    const judge = await judgeOf(asking("(n * (n + 1)) / 2"), cases);
    expect(await judge(asking('[1, 2, 3].slice(0, n).join(" + "), "=", (n * (n + 1)) / 2'))).toBe("pass");
    expect(await judge(asking("n, 1, 3, 6"))).toMatch(/also said/);
  });

  test("does not reply with its standing prompt", async () => {
    const game = (question, reply) =>
      `for (let n; (n = Number(prompt("${question}"))) !== 5; ) ${reply}; console.log("Correct");`;
    const reply = 'console.log(n < 5 ? "Too low" : "Too high")';
    const judge = await judgeOf(game("Guess", reply), [
      typing(["2", "too low"], ["9", "too high"], ["5", "correct"]),
    ]);
    expect(await judge(game("Too low or too high? Guess:", reply))).toBe("pass");
    expect(await judge(game("Too low or too high? Guess:", "{}"))).toMatch(/should say "too low"/);
    expect(await judge(game("Guess", 'console.log("Too low. Too high.")'))).toMatch(/also said "too high"/);
  });

  test("keeps the phrases' order, unless any will do", async () => {
    const [cases, swapped] = [[typing(["2", "area 4", "edge 8"])], asking('"Edge", 4 * n, "area", n * n')];
    const solution = asking('"Area", n * n, "edge", 4 * n');
    expect(await (await judgeOf(solution, cases))(swapped)).toMatch(/in that order/);
    cases[0].turns[0].anyOrder = true;
    expect(await (await judgeOf(solution, cases))(swapped)).toBe("pass");
  });

  test("may be let off the order in every case at once", async () => {
    const cases = [typing(["2", "area 4", "edge 8"]), typing(["3", "area 9", "edge 12"])];
    const judge = await judgeOf(asking('"Area", n * n, "edge", 4 * n'), cases, { anyOrder: true });
    expect(await judge(asking('"Edge", 4 * n, "area", n * n'))).toBe("pass");
    expect(await judge(asking('"Edge", n * n, "area", 4 * n'))).toMatch(/^0.0 .*should say "area 4"/);
  });

  test("needs a price's decimal places only if the teacher asks for them", async () => {
    const cases = [typing(["3", "7.50"]), typing(["4", "Pay 10.00"])];
    const [solution, bare] = [asking('"Pay", (n * 2.5).toFixed(2)'), asking('"Pay", n * 2.5')];
    expect(await (await judgeOf(solution, cases))(bare)).toBe("pass");
    const judge = await judgeOf(solution, cases, { sameDecimals: true });
    expect(await judge(bare)).toMatch(/^0.0 .*should say "7.50", but it said "Pay 7.5".*toFixed\(2\)/);
    expect(await judge(asking('"Pay us $" + (n * 2.5).toFixed(2) + "."'))).toBe("pass");
  });

  test("is told of a slip in its spelling, but not that another reply is one", async () => {
    const cases = [typing(["1", "you win"]), typing(["2", "you won"])];
    const judge = await judgeOf(asking('n === 1 ? "You win" : "You won"'), cases);
    expect(await judge(asking('n === 1 ? "You winn" : "You won"'))).toMatch(/"winn" where "win"/);
    expect(await judge(asking('n === 2 ? "You win" : "You won"'))).toMatch(/but it said "You won".$/);
  });

  test("hears nothing of a private case from a public one", async () => {
    const cases = [typing(["1", "small"]), { ...typing(["99", "gigantic"]), private: true }];
    const exercise = await exerciseOf(asking('n > 9 ? "gigantic" : "small"'), cases);
    const reports = [exercise, studentCopy(exercise)].map((copy) =>
      check(packOfInline(copy), asking('"small gigantic"')),
    );
    const [teachers, students] = await Promise.all(reports);
    expect(teachers.tests.map(({ passed }) => passed)).toEqual([true, false]);
    expect(teachers.tests[0]).toEqual(students.tests[0]);
  });
});

test.each([
  ["syntax", "let = ;", {}],
  ["clock", "console.log(new Date().getFullYear());", {}],
  [undefined, 'console.log("Date.now()", new Date(2020, 1).getMonth());', {}],
  ["chance", "console.log(Math.random() < 0.001);", {}],
  ["stopped", "while (true) {}", {}],
  ["more-answers", "prompt();", {}],
  ["fewer-answers", "console.log(1);", typing(["1"])],
  ["args", "function f() {}", { args: "[alert(1)]" }],
  ["value", "function f() { return new Date(0); }", {}],
])("recording finds the problem %s", async (kind, solution, one) => {
  const recorded = await record(solution, [one]);
  expect((recorded.problem ?? recorded.cases[0].problem)?.kind).toBe(kind);
});

test("recording suggests the lines that change from case to case", async () => {
  const solution = 'console.log("Hi"); console.log("Hello, " + prompt("Name?")); console.log("Bye");';
  const { cases } = await exerciseOf(solution, [{ turns: [{ answer: "Ada" }] }, { turns: [{ answer: "" }] }]);
  expect(cases[0].turns).toEqual([
    { shown: "Hi\nName?" },
    { answer: "Ada", shown: "Hello, Ada\nBye", says: ["Hello, Ada"] },
  ]);
});

test("a teacher is warned of an exercise that would mark badly", async () => {
  const good = await exerciseOf("function f(n) { return 2 * n; }", calls(1, 2));
  const kinds = async (change) => (await warningsFor({ ...good, ...change }, check)).map(({ kind }) => kind);
  expect(await kinds({})).toEqual([]);
  expect(await kinds({ starter: good.solution })).toEqual(["starter-passes"]);
  expect(await kinds({ cases: [{ args: "[1]", returns: "3" }] })).toEqual(["solution-fails"]);
  expect(await kinds({ cases: calls(1) })).toEqual(["checks-nothing"]);
  const twins = [typing(["1", "2 + 2"]), typing(["2", "2 * 2"])];
  expect(await kinds({ cases: twins, solution: undefined })).toEqual(["alike"]);
  const cases = good.cases.map((one) => ({ ...one, private: true }));
  expect(await kinds({ cases })).toEqual(["all-private"]);
  const report = await check(packOfInline(studentCopy({ ...good, cases })), good.solution);
  expect(firstFailure(report).message).toMatch(/cannot tell/);
});
