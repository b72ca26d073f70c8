import fc from "fast-check";
import { expect, test } from "vitest";
import { parsePlan, printPlan } from "../../../../src/core/plans/cards/source.ts";

const SENTENCE = "Play a game.";
const shapeOf = (source: string) => parsePlan(source, SENTENCE).map(({ depth, text }) => `${depth} ${text}`);

test.each([
  ["two spaces", "One\n  Two\n    Three\nFour"],
  ["tabs and CRLF", "One\r\n\tTwo\r\n\t\tThree\r\nFour\r\n"],
  ["uneven indents", "   One\n    Two\n            Three\n Four"],
  ["a tab after spaces", "One\n  Two\n  \tThree\nFour"],
  ["no-break spaces", "One\n\u00A0\u00A0Two\n\u00A0\u00A0\u00A0Three\nFour"],
  ["numbers, right or not", "1. One\n  1.1 Two\n    7.7.7. Three\nStep 2: Four"],
  ["letters and bullets", "1) One\n  a) Two\n    - Three\n* 2b. Four"],
  ["blank lines and notes", "// a note\n\nOne\n\n  Two\n# another\n    Three\nFour"],
  ["the sentence as a title", "play a game\nOne\n  Two\n    Three\nFour"],
  ["the sentence above its steps", "Play a game.\n  One\n    Two\n      Three\n  Four"],
])("a plan written with %s has the same steps", (_, source) => {
  expect(shapeOf(source)).toEqual(["0 One", "1 Two", "2 Three", "0 Four"]);
});

test("a step knows its line", () => {
  expect(parsePlan("// a note\nOne\n\n  Two", SENTENCE).map(({ line }) => line)).toEqual([2, 4]);
});

test("any steps are read back as they were printed", () => {
  const text = fc.constantFrom(
    "",
    "7 guesses",
    "# one",
    "// two",
    "- three",
    "a) b",
    "Step 4",
    SENTENCE,
    "Go",
  );
  const steps = fc.array(fc.record({ text, depth: fc.nat(3) }), { minLength: 1 }).map((some) => {
    let above = -1;
    return some.map(({ text, depth }) => {
      above = Math.min(depth, above + 1);
      return { text, depth: above };
    });
  });
  fc.assert(
    fc.property(steps, (written) => {
      expect(parsePlan(printPlan(written), SENTENCE)).toMatchObject(written);
    }),
    { seed: 1 },
  );
});
