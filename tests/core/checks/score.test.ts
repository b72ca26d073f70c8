import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { forStudent, shareOf } from "../../../src/core/checks/report.ts";
import { NOTHING_ADDED } from "../../../src/core/checks/score/unearned.ts";
import { exercisePoints, markOf } from "../../../src/core/grading/marks.ts";
import { feedbackText } from "../../../src/core/grading/reports/feedback.ts";
import { readResults } from "../../../src/core/grading/resultsFile.ts";
import { loadTools } from "../../../src/node/tools.ts";
import { compiled, packOf } from "../../support/programs.ts";

/** Checks `f` with these tests, which may use all of `stepwise/checks`. */
async function judged(tests: string, { solution = "n * 2", starter = "0", answer }) {
  const file = (body: string) => (body.includes("function f") ? body : `function f(n) { return ${body}; }`);
  const source = file(solution);
  const bundle = `const { any, differences, eachCase, edgeCases, generated } = require("stepwise/checks");
    module.exports.default = { tests: [${tests}] };`;
  const pack = {
    ...(await packOf("guess/hint")),
    hash: bundle + source,
    functionName: "f",
    starter: file(starter),
    checks: { kind: "code", bundle },
    solution: { kind: "open", source, program: await compiled(source) },
  };
  return (await loadTools()).check(pack, file(answer));
}

const FOUR = 'edgeCases("four", [[1], [2], [3], [4]])';

describe("a test with cases", () => {
  test.each([
    ["the share that are right", "n < 3 ? n * 2 : 0", 0.5],
    ["those after a crash", "n === 1 ? n.a.b : n * 2", 0.75],
    ["none after an endless loop", "function f(n) { while (n === 2) {} return n * 2; }", 0.25],
    ["half for text in the place of a number", "String(n * 2)", 0.5],
    ["half for printing the answer", 'console.log("It is", n * 2)', 0.5],
    [
      "half where an earlier call gets in the way",
      "let sum = 0; function f(n) { return (sum += n * 2); }",
      0.625,
    ],
    ["nothing for another sign", "-n * 2", 0],
  ])("earns %s", async (_name, answer, score) => {
    expect(await judged(FOUR, { answer })).toMatchObject({ verdict: "fail", score });
  });

  test("earns at most three quarters, and still shows the smallest failure", async () => {
    const report = await judged('generated("any", any.tuple(any.integer(0, 99)))', {
      answer: "n > 90 ? 0 : n * 2",
    });
    expect(report).toMatchObject({ score: 0.75, tests: [{ share: 0.75, tried: "f(91)" }] });
  });

  test("earns nothing for the wrong form when the form is the task", async () => {
    const tests = 'edgeCases("shout", [["a"], ["b"]])';
    expect((await judged(tests, { solution: "n.toUpperCase()", answer: "n" })).score).toBe(0);
  });

  test("is a fault if its body never runs to its end", async () => {
    expect((await judged('eachCase("a", [1], function* () {})', { answer: "n" })).verdict).toBe("fault");
  });

  test("keeps its share when it is private", async () => {
    const report = await judged(`{ ...${FOUR}, private: true }`, { answer: "n < 3 ? n * 2 : 0" });
    expect(shareOf(forStudent(report).tests)).toBe(0.5);
  });
});

test("differences judges how a result grows, and not where it starts", async () => {
  const tests = 'differences("grows", [[[1], [3]]])';
  expect((await judged(tests, { answer: "n * 2 + 1" })).verdict).toBe("pass");
  expect((await judged(tests, { answer: "n * 3" })).tests[0].message).toBe(
    "f(3) should be 4 more than f(1), but they gave 9 and 3.",
  );
});

describe("a starter that is partly right", () => {
  const starter = "n < 3 ? n * 2 : n";

  test.each([starter, "n < 2 ? n * 2 : n"])("leaves %s with 0, and says why", async (answer) => {
    expect(await judged(FOUR, { starter, answer })).toMatchObject({ score: 0, notes: [NOTHING_ADDED] });
  });

  test("takes nothing from work that gets more right", async () => {
    expect((await judged(FOUR, { starter, answer: "n < 4 ? n * 2 : n" })).score).toBe(0.75);
  });
});

test("rounding never gives full marks to work that fails", () => {
  const report = { verdict: "fail", score: 0.998, tests: [], notes: [] };
  const pointsOutOf = (points) =>
    exercisePoints({ style: 0, types: 0 }, { points }, { report, style: [], typeErrors: [] });
  expect([1, 10, 0].map(pointsOutOf)).toEqual([0.99, 9.98, 0]);
});

test("stored results keep a test's share, and the feedback explains the mark", () => {
  const results = readResults(readFileSync("tests/samples/results-shares-v2.json", "utf8"), "results.json");
  const [row] = results.students;
  expect(markOf(results.lab, row).total).toBe(3.5);
  expect(feedbackText(results, row)).toContain("Capitals work too (partly right: earns 75%)");
});
