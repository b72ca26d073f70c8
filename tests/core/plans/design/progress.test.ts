import { expect, test } from "vitest";
import { examined } from "../../../support/designs.ts";

const TOP = `const puzzle = choosePuzzle();
let total = 0;
function main(): void { total = 77; }
function soon(): number { return 0; }
main();
`;

/** What one example says of a function called f. */
async function tried(example: string, code: string) {
  const { progress } = await examined(`${TOP}/** @example ${example} */\nfunction f${code}`);
  const { status, examples } = progress.at(-1);
  return { status, ...examples[0] };
}

const ASKS = "(): string { return prompt('?') + prompt('?'); }";
const GUESSES = "(guess: string): boolean { return guess === puzzle; }";
const ROLLS = "(): number { return randomInt(1, 6); }";

test.each([
  ["f([3, 1], [[2]]) gives [3, 1, 2]", "(a: number[], b: number[][]): number[] { return [...a, ...b[0]]; }"],
  ['f(makeUsedLetters()) gives "__"', "(used: boolean[]): string { return maskPhrase('HI', used); }"],
  ["f(2).size gives 2", "(size: number) { return { size, more: size + 1 }; }"],
  ['f() gives "ab" when the player types "a", then "b"', ASKS],
  ["f() gives 2 when the player types 9, 2", "(): number { return getMenuOption(); }"],
  ["f() gives 6", ROLLS],
  ["f() gives 1", "(): number { return total + 1; }"],
  ["f() gives 501 when total = 500", "(): number { return total + 1; }"],
  ['f("HI") gives true when puzzle is "HI"', GUESSES],
  ["f() sets total to 300 when total = 500", "(): void { total -= 200; }"],
  ['f(5) prints "total is $5"', "(n: number): void { console.log(`Your TOTAL is $${n}.`); }"],
  ["f() gives 0", "(): number { console.log('Bankrupt!'); return 0; }"],
])("%s tests its function", async (example, code) => {
  expect(await tried(example, code)).toMatchObject({ status: "tested", outcome: "passed" });
});

test.each([
  ["f(2) gives 4", "(n: number): number { return n + 1; }", "f(2) should return 4, but it returned 3."],
  ['f(5) prints "is 5"', "(n: number): void { console.log('is', n * 10); }", 'but it printed "is 50"'],
  ["f([]) gives 1", "(a: string[]): number { return a[0].length; }", "f([]) did not finish. Line 7: a[0] is"],
  ["f(1) gives 1", "(n: number): number { while (n > 0) n++; return n; }", "This loop never ends"],
  ["f() sets total to 3 when total = 5", "(): void { total -= 1; }", "but afterwards it was 4"],
])("%s fails for certain", async (example, code, message) => {
  expect(await tried(example, code)).toMatchObject({
    status: "written",
    outcome: "failed",
    isCertain: true,
    message: expect.stringContaining(message),
  });
});

test.each([
  ["f() gives 7", ROLLS, "failed", "it was called 300 times"],
  ['f("HI") gives true', GUESSES, "failed", "when puzzle = …"],
  ["f(1) gives 3 when it rains", "(n: number): number { return n + 1; }", "failed", "cannot be run"],
  ['f() gives "ab"', ASKS, "untried", "f() asks a question"],
  ['f() gives "ab" when the player types "a"', ASKS, "untried", "after the example's 1 answer"],
  ["f() gives 2", "(): number { return soon() + 1; }", "untried", "f calls soon"],
])("%s does not blame a function that may be right", async (example, code, outcome, message) => {
  const result = await tried(example, code);
  expect(result).toMatchObject({ status: "written", outcome, message: expect.stringContaining(message) });
  expect(result.isCertain).toBeUndefined();
});

test("a stub is never tested by an example that its stand-in happens to suit", async () => {
  expect(await tried("f() gives 0", "(): number { return 0; }")).toMatchObject({ status: "stub" });
  expect(await tried("f() gives 5", "(): number { console.log('f'); return 0; }")).toMatchObject({
    status: "stub",
  });
});

test("one example leaves nothing behind for the next", async () => {
  const { progress } = await examined(`let count = 0;
// next() gives 1, next() gives 1
function next(): number { return ++count; }`);
  expect(progress[0].examples.map(({ outcome }) => outcome)).toEqual(["passed", "passed"]);
});

test("endless examples share one allowance of work", async () => {
  const { progress } = await examined(
    `${"// f(1) gives 1\n".repeat(40)}function f(n: number) { for (;;) if (n < 0) return 1; }`,
  );
  expect(progress[0].examples.at(-1).message).toMatch(/too much work/);
});
