import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  branchOf,
  childrenOf,
  firstMisindented,
  numbered,
  parentOf,
  type Step,
} from "../../../src/core/plans/steps.ts";
import { parseSteps, printSteps } from "../../../src/core/plans/text.ts";

const LEVELS = 6;
const words = fc
  .string({
    unit: fc.oneof(fc.string({ unit: "binary", minLength: 1, maxLength: 1 }), fc.constantFrom(..." \t~1.")),
  })
  .map((text) => text.replaceAll("\n", " ").trim())
  .filter(Boolean);

/** Steps that are properly nested: each is at most one level deeper than the one above. */
const plans = fc
  .array(fc.record({ text: words, depth: fc.nat(LEVELS - 1) }), { size: "medium" })
  .map((drawn) => {
    let above = -1;
    return drawn.map(({ text, depth }): Step => {
      above = Math.min(depth, above + 1);
      return { text, depth: above };
    });
  });

describe("a plan's text", () => {
  test("is a step to a line, with two spaces a level", () => {
    const steps = parseSteps("A  \r\n\n  B\n   \n    C\nD\n");
    expect(steps.map(({ depth }) => depth)).toEqual([0, 1, 2, 0]);
    expect(printSteps(steps)).toBe("A\n  B\n    C\nD");
  });

  test("gives back the steps that were printed", () => {
    fc.assert(
      fc.property(plans, (steps) => {
        expect(parseSteps(printSteps(steps))).toEqual(steps);
        expect(firstMisindented(steps, LEVELS)).toBeUndefined();
      }),
      { seed: 1, numRuns: 200 },
    );
  });

  test.each([
    ["starts indented", "  X\nA"],
    ["skips a level", "A\n    X"],
    ["falls between two levels", "A\n  B\n X"],
    ["is too deep", "A\n  B\n    C\n      X"],
  ])("shows the step that %s", (_, text) => {
    expect(firstMisindented(parseSteps(text), 3)?.text).toBe("X");
  });
});

describe("a plan's numbers", () => {
  const steps = parseSteps("A\n  B\n    C\n  D\nE\n  F");

  test("count from 1 at each level", () => {
    expect(numbered(steps).map(({ number }) => number)).toEqual(["1", "1.1", "1.1.1", "1.2", "2", "2.1"]);
  });

  test("count from 0 where a level's first step asks to", () => {
    const numbers = numbered(steps, ({ text }) => "ADF".includes(text)).map(({ number }) => number);
    expect(numbers).toEqual(["0", "0.1", "0.1.1", "0.2", "1", "1.0"]);
  });

  test("agree with a walk through its branches, parents and children", () => {
    fc.assert(
      fc.property(plans, (plan) => {
        const all = numbered(plan);
        for (const step of all) {
          const inside = all.filter(({ number }) => number.startsWith(`${step.number}.`));
          expect(branchOf(all, step)).toEqual([step, ...inside]);
          expect(step.isLeaf).toBe(inside.length === 0);
          const parent = parentOf(all, step);
          const count = childrenOf(all, parent).indexOf(step) + 1;
          expect(step.number).toBe(parent ? `${parent.number}.${count}` : `${count}`);
        }
      }),
      { seed: 2, numRuns: 50 },
    );
  });
});
