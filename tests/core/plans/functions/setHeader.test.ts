import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { TYPES } from "../../../../src/core/plans/plan.ts";
import { play } from "../../../support/programs.ts";
import { checker, expectRefused, flat, inMain, refactorer, target, withHeader } from "./support.ts";

const BARE = inMain("  const prize = 300;\n\n  // 1. This pays. (rule 4)");
const PRIZE_FOR = {
  name: "prizeFor",
  parameters: [
    { name: "prize", type: "number" },
    { name: "count", type: "number" },
  ],
  resultType: "number",
  comment: "Gives the money that a consonant earns.",
  examples: [{ inputs: "300, 2", result: "600" }],
};
const stub = withHeader(BARE, PRIZE_FOR);
const WRITTEN = `/**
 * Pays.
 * @param prize In dollars.
 */
function pay(prize: number, count: number): number {
  // My note on prize.
  const all = { prize };
  return count > 1 ? all.prize + pay(prize, count - 1) : prize;
}

${inMain("  // 1. This\n  const money: number = pay(pay(100, 3), 2);\n  // 2. Show\n  console.log(money);")}`;
const [PRIZE, COUNT] = refactorer.headerOf(target(WRITTEN))?.parameters ?? [];

test("a chosen header becomes a stub and its call", () => {
  expect(stub.code).toBe(`/**
 * Gives the money that a consonant earns.
 * @example prizeFor(300, 2) gives 600
 */
function prizeFor(prize: number, count: number): number {
  // To do.
  return 0;
}

function main(): void {
  const prize = 300;

  // 1. This pays. (rule 4)
  const result = prizeFor(prize, 0);
}

main();
`);
  expect(stub.remarks).toEqual([expect.stringContaining("0 as its count")]);
  expect(refactorer.headerOf(target(stub.code))).toMatchObject({ ...PRIZE_FOR, standIn: "0" });
});

test("a stub's result goes to the variable that is waiting for it", () => {
  const code = inMain("let guess: number = 0;\n// 1. This");
  expect(flat(withHeader(code, { name: "readGuess", resultType: "number" }).code)).toContain(
    "This guess = readGuess();",
  );
});

test("a stub that loses its result says “To do” again", async () => {
  const { code } = withHeader(stub.code, { resultType: "void", examples: [] });
  expect(code).not.toContain("return");
  expect((await play(code)).printed).toEqual(["To do: This pays."]);
});

test("a call that was written first keeps its arguments", () => {
  const code = inMain("// 1. This\nconst n = twice(2 + 3);");
  const result = withHeader(code, {
    resultType: "number",
    parameters: [{ name: "n", type: "number", was: "value1" }],
  });
  expect(flat(result.code)).toMatch(/function twice\(n: number\): number \{ .* const n = twice\(2 \+ 3\);/);
});

describe("a function that is written", () => {
  test("is untouched by the header that it has", () => {
    expect(withHeader(WRITTEN, {})).toEqual({ code: WRITTEN, remarks: [], isRefused: false });
  });

  test("does the same with its parameters renamed, reordered and added to", async () => {
    const parameters = [
      { ...COUNT, name: "prize" },
      { name: "isFinal", type: "boolean" },
      { ...PRIZE, name: "count" },
    ];
    const { code } = withHeader(WRITTEN, { name: "earn", parameters, comment: "Earns." });
    expect(checker.typeErrors(code, "")).toEqual([]);
    expect((await play(code)).printed).toEqual(["600"]);
    for (const kept of [
      "My note on prize",
      "@param prize In dollars",
      " * Earns.",
      "earn(2, false, earn(3, false, 100))",
    ])
      expect(code).toContain(kept);
  });

  test("is given a top-level variable that it only read", async () => {
    const code = `const top = 7;\nfunction show() { console.log(top); }\n${inMain("// 1. This\nshow();")}`;
    const result = withHeader(code, { parameters: [{ name: "top", type: "number" }] });
    expect(result.code).toContain("show(top);");
    expect((await play(result.code)).printed).toEqual(["7"]);
  });

  test("keeps its body when it gains a result", () => {
    const { code } = withHeader(inMain("// 1. This\nconsole.log(1);"), {
      name: "show",
      resultType: "boolean",
    });
    expect(flat(code)).toContain("show(): boolean { console.log(1); // To do. return false; }");
  });

  test("keeps its body when its types change, with a remark on what to change next", () => {
    const { code, remarks } = withHeader(WRITTEN, { resultType: "string" });
    expect(code).toContain("const money: string =");
    expect(remarks).toEqual([expect.stringMatching(/^Line \d+ does not fit/)]);
  });

  test.each([
    [{ parameters: [PRIZE] }, "still uses count"],
    [{ parameters: [PRIZE, { ...COUNT, name: "all" }] }, "in use on line 7"],
    [{ resultType: "void" }, "Line 8 gives back a value"],
  ])("refuses %j", (change, reason) => expectRefused(withHeader(WRITTEN, change), WRITTEN, reason));
});

test("an argument that does some work is not dropped", () => {
  const code = stub.code.replace("prize, 0)", "prize, Number(prompt()))");
  expectRefused(withHeader(code, { parameters: [PRIZE], examples: [] }), code, "would be lost");
});

test.each([
  [{ parameters: [{ name: "", type: "number" }] }, "needs a name"],
  [{ parameters: [PRIZE, PRIZE] }, "already in use"],
  [{ parameters: [{ name: "n", type: "" }] }, "Choose a type for n"],
  [{ parameters: [{ name: "n", type: "number) {} function f(" }] }, "is not a type"],
  [{ resultType: "number // x" }, "is not a type"],
  [{ resultType: "Card", standIn: "0" }, "Card"],
  [{ resultType: "{ n: number }" }, "Give a stand-in"],
  [{ standIn: "1); prompt(" }, "is not a value"],
  [{ standIn: '"open' }, "is not a value"],
  [{ standIn: '"text"' }, "number"],
  [{ examples: [{ inputs: "300", result: "1" }] }, "needs 2 inputs"],
  [{ examples: [{ inputs: "1, 2", result: "" }] }, "needs a result"],
  [{ examples: [{ inputs: "1, 2", result: "*/ x()" }] }, "cannot be read"],
  [{ examples: [{ inputs: "1, (", result: "1" }] }, "cannot be read"],
])("the header %j is refused", (change, reason) => {
  expectRefused(withHeader(BARE, { ...PRIZE_FOR, examples: [], ...change }), BARE, reason);
});

test("after any changes a stub type-checks, and has the header that was chosen", () => {
  const type = fc.constantFrom(...Object.keys(TYPES));
  const header = fc.record({
    name: fc.constantFrom("pay", "getMoney", "aVeryLongNameForTheFunctionThatPaysThePlayer"),
    parameters: fc.uniqueArray(fc.record({ name: fc.constantFrom("a", "b", "c"), type }), {
      selector: ({ name }) => name,
    }),
    resultType: fc.oneof(type, fc.constant("void")),
    comment: fc.constantFrom("Pays.", "It's `{` // 1. x"),
  });
  fc.assert(
    fc.property(fc.array(header, { minLength: 1, maxLength: 4 }), (headers) => {
      let code = BARE;
      for (const next of headers) {
        const result = withHeader(code, next);
        expect(result.isRefused, `${result.remarks}\n${code}`).toBe(false);
        code = result.code;
        expect(checker.typeErrors(code, ""), code).toEqual([]);
        expect(refactorer.headerOf(target(code)), code).toMatchObject(next);
      }
    }),
    { seed: 1, numRuns: 25 },
  );
});
