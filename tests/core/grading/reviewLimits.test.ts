import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, test } from "vitest";
import { declarationsOf } from "../../../src/core/exercises/pack.ts";
import { meterOf, REVIEW_LIMITS } from "../../../src/core/feedback/meter.ts";
import { createTypeChecker } from "../../../src/core/feedback/typeChecker.ts";
import { gradescopeResults } from "../../../src/core/grading/gradescope/results.ts";
import { exercisePoints } from "../../../src/core/grading/marks.ts";
import { feedbackPage, feedbackText } from "../../../src/core/grading/reports/feedback.ts";
import { readResults, writeResults } from "../../../src/core/grading/resultsFile.ts";
import { TROUBLES } from "../../../src/core/grading/trouble.ts";
import { TYPESCRIPT_FILE } from "../../../src/node/meteredTypeScript.ts";
import { withoutDocs } from "../../../src/node/typeChecker.ts";
import { loadTypeScript } from "../../../src/node/typeScript.ts";
import { evaluate, grade, handedIn, lab, packs } from "../../support/grading.ts";
import { BLOW_UPS } from "../../support/limits.ts";
import { RIGHT, VOWEL } from "../../support/vowelLab.ts";

const pack = packs.get(VOWEL);
const SLIP = `${RIGHT}var count: number = "one";\n`;

test.each(Object.entries(BLOW_UPS))("%s keeps its tests, and the next file is reviewed", async (_, code) => {
  const before = await evaluate(pack, SLIP);
  expect(await evaluate(pack, RIGHT + code)).toMatchObject({
    report: { verdict: "pass" },
    typeErrors: [],
    skipped: "types and style",
  });
  expect(await evaluate(pack, SLIP)).toEqual(before);
  expect(before.typeErrors).toHaveLength(1);
});

test("a comment that would make a pattern backtrack is reviewed", async () => {
  const { skipped, style } = await evaluate(
    pack,
    `// let ${"a".repeat(30_000)}${"=".repeat(60_000)}\n${RIGHT}`,
  );
  expect([skipped, style]).toEqual([undefined, []]);
});

test("a share that was skipped is not earned, and everyone is told", async () => {
  const shares = { ...lab, style: 20, types: 10 };
  const graded = await grade([handedIn("Ada", RIGHT + BLOW_UPS["a text that doubles"])], { lab: shares });
  const results = readResults(writeResults(graded), "results.json");
  const [ada] = results.students;
  const pointsOf = (work) => exercisePoints(shares, { id: VOWEL, points: 10 }, work);
  expect(pointsOf(ada.work[VOWEL])).toBe(7);
  expect(pointsOf({ ...ada.work[VOWEL], skipped: "style" })).toBe(8);
  expect(ada.remarks).toEqual([`${VOWEL}: ${TROUBLES["types and style"]}`]);
  const gradescope = gradescopeResults(results, ada).tests[0].output;
  for (const text of [feedbackText(results, ada), feedbackPage(results, ada), gradescope])
    expect(text).toContain("types and style took too much work");
});

describe("the count", () => {
  const solutions = [...packs.values()].filter(({ id, kind }) => kind !== "plan" && id.startsWith("wheel/"));
  const MEDDLERS = [
    '/// <reference no-default-lib="true" />',
    'import a from "a";',
    "declare global { interface String { length: 1 } }",
    BLOW_UPS["brackets that are parsed again and again"],
  ];

  /** The steps of each solution's types, style and formatting, in a checker of its own. */
  function stepsOf(order, edit, earlier: string[] = []) {
    const { ts } = loadTypeScript();
    const checker = createTypeChecker(ts, (name) =>
      edit(readFileSync(join(dirname(TYPESCRIPT_FILE), name), "utf8")),
    );
    const stepsFor = (work) => work() && REVIEW_LIMITS.steps - meterOf(ts).steps;
    return order.map((one, index) => {
      if (earlier[index]) checker.review(earlier[index], "");
      const [source, declarations] = [`${one.solution.source}"a".substr(1);`, declarationsOf(one.helpers)];
      return [
        stepsFor(() => checker.review(source, declarations)),
        stepsFor(() => checker.style(source, declarations, one)),
        stepsFor(() => checker.format(source)),
      ];
    });
  }

  test("is far from its limit for the largest solutions, whatever came before, with the libraries' docs or without", () => {
    const steps = stepsOf(solutions, (text) => text);
    expect(stepsOf(solutions.toReversed(), withoutDocs, MEDDLERS).toReversed()).toEqual(steps);
    expect(Math.min(...steps.flat())).toBeGreaterThan(0);
    expect(Math.max(...steps.flat())).toBeLessThan(REVIEW_LIMITS.steps / 50);
  });
});
