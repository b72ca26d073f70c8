import { expect, test } from "vitest";
import { planAsComments } from "../../../src/core/work/lenient.ts";

test("every line of a plan becomes a comment, with each step's annotations under it", () => {
  const steps = [
    { depth: 0, text: "Play", functionName: "play" },
    { depth: 1, text: "Count", variables: [{ name: "score", type: "number" }] },
  ];
  expect(planAsComments({ plan: { sentence: "A game\nfor two", steps } })).toBe(
    "// Plan: A game\n// for two\n// - Play\n//   (play)\n//   - Count\n//     (score: number)\n",
  );
  expect(planAsComments(null)).toBe("// Plan: \n");
});
