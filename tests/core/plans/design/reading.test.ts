import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { adviceOn } from "../../../../src/core/plans/design/advice.ts";
import { claimsIn, withClaims, withoutClaims } from "../../../../src/core/plans/design/claims.ts";
import { examined } from "../../../support/designs.ts";
import { packOf } from "../../../support/programs.ts";

describe("a step's claims", () => {
  test.each([
    ["Spin (rule 4)", [4]],
    ["Spin (Rules 4, 5 and 7)", [4, 5, 7]],
    ["Spin - rules 1-3", [1, 2, 3]],
    ["Spin (rules 1 – 3, and 9)", [1, 2, 3, 9]],
    ["Spin (rules 2 to 4)", [2, 3, 4]],
    ["Spin R4 R5", [4, 5]],
    ["Spin [r1-r3]", [1, 2, 3]],
    ["Rule #4: Spin", [4]],
    ["Spin (rule 5) (rule4)", [4, 5]],
    ["Spin (see rules 4 & 5)", [4, 5]],
  ])("%s", (text, rules) => {
    expect([claimsIn(text), withoutClaims(text)]).toEqual([rules, "Spin"]);
  });

  test.each(["Explain the rules", "Ask for 4 letters", "Greet player2", "Pay 200 for 1 vowel"])(
    "%s claims nothing",
    (text) => expect([claimsIn(text), withoutClaims(text)]).toEqual([[], text]),
  );

  test("read back as they were written", () => {
    const rules = fc.uniqueArray(fc.integer({ min: 1, max: 99 }), { maxLength: 60 });
    fc.assert(
      fc.property(rules, (some) => {
        const text = withClaims("Sell a vowel for 200. (rule 3)", some);
        expect(claimsIn(text)).toEqual(some.toSorted((a, b) => a - b));
        expect(withoutClaims(text.replace(")", ""))).toMatch(/^Sell a vowel for 200\./);
      }),
      { seed: 1 },
    );
  });
});

describe("an example", () => {
  const read = async (comment: string) =>
    (await examined(`${comment}\nfunction double(n: number): number {\n  return n * 2;\n}`)).progress[0];

  test.each([
    "/** @example double(300) gives 600 */",
    "/** Doubles it. @example double(300) → 600 */",
    "/**\n * @example\n * double(300); // 600\n */",
    "/**\n * @example\n * ```ts\n * console.log(double(300)); // => 600\n * ```\n */",
    "// Example: double(300) -> 600",
    "// Examples:\n// - double(300) => 600\n// - double(0) == 0",
    "// double(300) returns 600.",
    "// double(300) === 600, double(-1) === -2",
    "/* Doubles it, e.g. `double(300)` is `600` */",
    "// For example, double (300) should give $600, because it is twice as much",
    "// double(600) gives 1,200 (a thousand and more)",
    "// double(0.1 + 0.2) gives 0.6",
    "// double(300) = 300 * 2",
  ])("is read from %j", async (comment) => {
    expect(await read(comment)).toMatchObject({ status: "tested" });
    const wrong = await read(comment.replace(/(double ?\()/, "$11 + "));
    expect(wrong).toMatchObject({ status: "written" });
    expect(wrong.examples[0]).toMatchObject({ outcome: "failed", isCertain: true });
  });

  test.each([
    ["double 4 gives 8", /Start it with a call of double/],
    ["double(4 gives 8", /Check its brackets/],
    ["triple(4) gives 12", /Start it with a call of double/],
    ["double(4)", /write "gives" and then the result/],
    ["double(4) gives eight", /must be a value/],
    ["double(n) gives n * 2", /real value in the place of n/],
    ['double("4") gives 8', /does not fit your code/],
    ["double(4) gives true", /not of the type that the function returns/],
    [`double(${"1 + ".repeat(200)}1) gives 402`, /more than 500 characters/],
  ])("%s is told what is wrong, at its line", async (example, message) => {
    const { examples } = await read(`/**\n * Doubles it.\n * @example ${example}\n */`);
    expect(examples).toMatchObject([
      { line: 3, outcome: "untried", message: expect.stringMatching(message) },
    ]);
  });

  test.each([
    ["boolean[]", "makeUsedLetters()"],
    ["string[]", '["A", "B"]'],
    ["string", '"A"'],
  ])("that names a parameter of the type %s is shown %s", async (type, value) => {
    const count = (given: string) =>
      examined(`// @example count(${given}) gives 0\nfunction count(used: ${type}): number { return 0; }`);
    expect((await count("used")).functions[0].examples[0].problem).toContain(`For example, ${value} has`);
    expect((await count(value)).functions[0].examples[0].problem).toBeUndefined();
  });

  test.each(["// double(n) returns n * 2", "// For example, a prize.", "// Tests whether it doubles."])(
    "%s is only a comment",
    async (comment) => {
      const { functions } = await examined(`${comment}\nconst double = (n: number) => n * 2;`);
      expect(functions).toMatchObject([{ comment: comment.slice(3), examples: [] }]);
    },
  );

  test("is no comment by itself", async () => {
    const { functions } = await examined("// e.g. double(1) gives 2\nconst double = (n: number) => n * 2;");
    expect(functions[0].comment).toBe("");
  });
});

describe("a function", () => {
  test.each([
    ["function f(): void {}", true],
    ["function f(): number { return -1; }", true],
    ["function f(total: number): number { return total; }", true],
    ["const f = (): string[] => [];", true],
    ["function f(n: number): number {\n  // TODO\n  return n + 1;\n}", true],
    ['function f(): void { if (true) { console.log("To do: spin"); } }', true],
    ["function f(n: number): number { return n + 1; }", false],
    ['function f(): void { console.log("Today is the day"); }', false],
    ['const f = () => console.log("Hello");', false],
    ["let total = 0;\nfunction f(): number { return total; }", false],
    ["function f(n: number): boolean { if (n > 1) return true; return false; }", false],
  ])("%j is a stub: %s", async (source, isStub) => {
    expect((await examined(source)).functions[0].isStub).toBe(isStub);
  });

  test("has its header, its line and only the comment that touches it, whatever the line breaks", async () => {
    const source = `// Ready to call: much.

function a(
  n: number,
  more = 2,
): number[] { const each = (x: number) => x; return [each(n), more]; }
/** Says it. */

export const b = function (): void { function c() { return 1; } };`;
    expect((await examined(source.replaceAll("\n", "\r\n"))).functions).toMatchObject([
      { header: "a(n: number, more = 2): number[]", line: 3, comment: "", returnsValue: true },
      { header: "b(): void", line: 9, comment: "Says it.", returnsValue: false },
      { name: "c", inside: "b", returnsValue: true },
    ]);
  });

  test("is read from a program that is cut off anywhere", async () => {
    const { source } = (await packOf("wheel/design")).solution;
    const from = source.indexOf("/** Spins");
    for (let end = from; end < source.length; end += 131) {
      const { functions } = await examined(source.slice(0, end));
      expect(functions.slice(0, 2).map(({ name }) => name)).toEqual(["printStatus", "prizeFor"]);
    }
  });
});

test("each kind of advice names its step, and starts only past its limit", async () => {
  const adviceFor = async (over: number) => {
    const many = Array.from({ length: 7 + over }, (_, index) => `// 1.${index + 1} Do it`);
    const second = over ? ["// 2.1 Show each letter"] : ["// 2.1 Show it", "// 2.2 Reach the end"];
    const code = Array.from({ length: 15 + over }, () => "console.log(1);");
    const lines = ["// 1. Start", ...many, "// 2. Go on until it ends", ...second, "// 3. End", ...code];
    return adviceOn((await examined(lines.join("\n"))).steps);
  };
  expect(await adviceFor(0)).toEqual([]);
  expect(await adviceFor(1)).toEqual([
    expect.stringMatching(/^Step 1 has 8 smaller steps/),
    expect.stringMatching(/^Step 2 has only one/),
    expect.stringMatching(/^Step 2.1 says "each"/),
    expect.stringMatching(/^Step 3 has 16 lines/),
  ]);
});
