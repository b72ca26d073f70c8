import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { gapAt, moveTo, write } from "../../../src/core/plans/placing.ts";
import { MAX_LEVELS } from "../../../src/core/plans/plan.ts";
import { endOf, numbered, parentOf } from "../../../src/core/plans/steps.ts";
import { parseSteps, printSteps } from "../../../src/core/plans/text.ts";

const blank = (id: number, depth: number) => ({ id, depth, text: "" });
const stepsOf = (text: string) => parseSteps(text).map((step, index) => ({ ...step, id: index + 1 }));

function pasted(text: string) {
  const edited = write(stepsOf("Game\n  Here\nEnd"), 2, text, blank);
  return typeof edited === "string" ? edited : printSteps(edited.steps);
}

describe("a pasted list", () => {
  it.each([
    ["spaces", "A\n    B\n        C\n    D\nE"],
    ["tabs, blank lines and Windows line ends", "A\r\n\tB\r\n\r\n\t\tC\r\n\tD\r\nE\r\n"],
    ["bullets, all indented", "  - A\n    - B\n      * C\n    - D\n  - E"],
    ["numbers alone", "1. A\n1.1 B\n1.1.1 C\n1.2 D\n2. E"],
  ])("keeps its nesting, given by %s", (_, text) => {
    expect(pasted(text)).toBe("Game\n  A\n    B\n      C\n    D\n  E\nEnd");
  });

  it("is refused whole if it does not fit", () => {
    const stairs = Array.from({ length: MAX_LEVELS }, (_, depth) => `${" ".repeat(depth)}A`);
    expect(pasted("A\n".repeat(199))).toMatch(/room for 200 steps/);
    expect(pasted(stairs.join("\n"))).toContain(`on ${MAX_LEVELS} levels`);
    expect(pasted("a".repeat(301))).toMatch(/300 characters/);
  });
});

it("leaves every other step inside the same step, wherever one is dropped", () => {
  const steps = stepsOf("A\n  B\n    C\n  D\nE\n  F\nG");
  const parents = (all: typeof steps) => new Map(all.map((step) => [step.text, parentOf(all, step)?.text]));
  fc.assert(
    fc.property(fc.nat(6), fc.nat(6), fc.integer({ min: -2, max: 6 }), (index, to, depth) => {
      const left = steps.toSpliced(index, endOf(steps, index) - index);
      const after =
        moveTo(
          steps,
          index,
          gapAt(left, Math.min(to, left.length), depth, () => true),
        )?.steps ?? [];
      const moved = steps[index]?.text ?? "";
      expect(parents(after).set(moved, "")).toEqual(parents(steps).set(moved, ""));
    }),
    { seed: 1 },
  );
});

it("drops beside a step that can hold none", () => {
  const steps = numbered(stepsOf("A\n  B"));
  expect(gapAt(steps, 2, 5, ({ isLeaf }) => !isLeaf)).toEqual({ index: 2, depth: 1 });
});
