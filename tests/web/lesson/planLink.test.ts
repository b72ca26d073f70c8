import { readFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import fc from "fast-check";
import { expect, test } from "vitest";
import { planOf as readPlan } from "../../../src/core/plans/code/read.ts";
import { fromFragment, MAX_SHARED_BYTES, toFragment } from "../../../src/web/lesson/planner/link.ts";
import { planOf } from "../../core/plans/support.ts";

const FROZEN = readFileSync("tests/samples/plan-link-v1.txt", "utf8").trim();
const packed = (text: string) => `v1.${deflateSync(text).toString("base64url")}`;
const withStep = (change: object) =>
  packed(
    JSON.stringify({ code: "", plan: { sentence: "", steps: [{ ...planOf("A").steps[0], ...change }] } }),
  );

test("a link carries a plan and its code", () => {
  const code = "// 1. Zoë 😀\n  // 1.1 </script>\n";
  expect(fromFragment(toFragment(code))).toBe(code);
});

test("a link of version 1 still opens", () => {
  const code = fromFragment(FROZEN);
  expect(readPlan(code).steps[1]).toMatchObject({ depth: 1, functionName: "askWho" });
  expect(code).toContain("let score: number = 0;");
});

test("a link of version 1 whose code lacks its plan opens with both", () => {
  const code = fromFragment(packed(JSON.stringify({ plan: planOf("Greet", "Count"), code: "mine();\n" })));
  expect(readPlan(code).steps.map(({ text }) => text)).toEqual(["Greet", "Count"]);
  expect(code).toContain("mine();");
});

test("a link of version 2 opens", () => {
  const code = fromFragment(readFileSync("tests/samples/plan-link-v2.txt", "utf8").trim());
  expect(readPlan(code)).toMatchObject({
    sentence: "A game.",
    steps: [{ text: "Greet" }, { text: "Count" }],
  });
});

test.each([
  ["cut short", FROZEN.slice(0, -9), "damaged"],
  ["empty", "v1.", "damaged"],
  ["not base64", "v1.%%%", "damaged"],
  ["not JSON", packed("{"), "damaged"],
  ["not a plan", packed("null"), "damaged"],
  ["missing a level", withStep({ depth: 2 }), "damaged"],
  ["naming a function with code", withStep({ functionName: "a(); b" }), "damaged"],
  ["of an unknown type", withStep({ variables: [{ name: "a", type: "toString" }] }), "damaged"],
  ["of another version", "v2.abc", "another version"],
  ["huge once unpacked", packed(" ".repeat(MAX_SHARED_BYTES * 20)), "more than a plan can"],
])("a link that is %s is refused", (_, fragment, words) => {
  expect(() => fromFragment(fragment)).toThrow(words);
});

test("no link is made that could not be opened", () => {
  const noise = fc.sample(fc.nat(), { seed: 1, numRuns: 9000 }).join();
  for (const code of [noise, " ".repeat(MAX_SHARED_BYTES)]) {
    expect(() => toFragment(code)).toThrow("too big for a link");
  }
});
