// biome-ignore-all lint/suspicious/noTemplateCurlyInString: these are programs
import fc from "fast-check";
import jsTokens from "js-tokens";
import { describe, expect, test } from "vitest";
import { strip } from "../../../src/core/sandbox/strip/strip.ts";
import { loadTools } from "../../../src/node/tools.ts";
import { codePacks, play, traced } from "../../support/programs.ts";
import { expectAlike } from "../../support/stripper.ts";
import { CRASHES, RUN_ONLY, SYNTAX, TYPES, WARNINGS } from "../feedback/mistakes.ts";

const { compile } = await loadTools();

describe("the stripper and esbuild agree", () => {
  test.each([
    "type Clue = 'Pico' | 'Fermi';\ninterface Turn { clue: Clue; next?: Turn }\nconst turn: Turn = { clue: 'Pico' };\nconsole.log(turn);",
    "function first<T>(items: readonly T[], other?: T): T {\n  return items[0] ?? other!;\n}\nconsole.log(first<number>([4]));",
    "const sizes = [1, 2] as const;\nconst size = (sizes[1] as number) * 2 satisfies number;\nconsole.log(size);",
    "const isText = (value: unknown): value is string => typeof value === 'string';\nconsole.log(isText(1));",
    "function add({ a, b }: { a: number; b: number }, ...rest: number[]) {\n  return a + b + rest.length;\n}\nadd({ a: 1, b: 2 });",
    "class Die {\n  sides: number = 6;\n  last: number;\n  roll(): number {\n    return this.sides;\n  }\n}\nconsole.log(new Die(), new Die().roll(), Die);",
    "export function twice(n: number): number {\n  return n * 2\n}\nlet total = twice(2)\ntotal++\n;[total].forEach((n) => console.log(n))",
    "function none() {\n  return[];\n}\nfunction* one() {\n  yield[1];\n}\nconsole.log(none(), [...one()]);",
    "const guess = 1;\r\nfunction f(guess: number) {\r\n  return `${guess}${''}`.nothing.length;\r\n}\r\nf(guess);",
    "const é = '日本 🎲';\nconst words: string[] = [];\nconsole.log(é, words[0]\n  .trim()\n  .length);",
    "let n = 0;\nif (n > 0) n--;\nelse if (n < 0) n++;\nelse\n  if (n === 0) n = 5;",
    "// I am using an enum-like module: import nothing\nconst module = 'namespace';\nconsole.log(module);",
    "// Say it.\n\n'Hello';\nfunction f() {\n\n  'Bye';\n}\nf();",
    "function getName(): string {\n  return 'Ada';\n}\nconsole.log('Hello ' + getName);",
  ])("on %j", (source) => expectAlike(source));

  test.each(Object.entries({ SYNTAX, CRASHES, RUN_ONLY, TYPES, WARNINGS }))(
    "on the mistakes in %s",
    async (_, cases) => {
      for (const [source] of cases) await expectAlike(source, { answers: ["1"] });
    },
  );
});

test.each([
  ["an enum", "enum Clue { Pico }\nconsole.log(Clue.Pico);"],
  ["a namespace", "namespace Game { export const size = 3; }\nconsole.log(Game.size);"],
  ["a parameter property", "class Die {\n  constructor(readonly sides: number) {}\n}"],
  ["an assertion that binds a sum", "console.log(1 + 2 as number * 3);"],
  ["an assertion that ends its line", "const f = console.log as any\n(1);"],
  ["a function inside a block", "if (true) {\n  function f() {}\n}\nf();"],
  ["types in a call", "console.log(guess: number);"],
  ["a question mark in a call", "prompt(guess?);"],
  ["a keyword at the start of a type", "let action: function.call;"],
  ["a missing type", "let seen: Record<string, > = {};"],
  ["a keyword for a type", "function each(action: function) {}"],
  ["an assignment to an assertion", "let a = 1;\na as number = 2;"],
  ["a file that sends the parser back again and again", `x = ${"<T>(".repeat(60)}1${")".repeat(60)};`],
  ["a very long file", "console.log(1);\n".repeat(3000)],
])("the stripper leaves %s to esbuild", (_, source) => {
  expect(strip(source)).toBeUndefined();
});

test("after any one slip in a solution, the stripper takes nothing that esbuild refuses", async () => {
  const solutions = (await codePacks()).map(({ solution }) =>
    Array.from(jsTokens(solution.source), ({ value }) => value),
  );
  const slip = fc.constantFrom(
    "",
    "\n",
    ...": < > ? ! as => ( ) [ ] { } , ; = | . - number function const".split(" "),
  );
  let taken = 0;
  const isSafe = async (tokens, place, text, isAdded) => {
    const source = tokens.toSpliced(place % tokens.length, isAdded ? 0 : 1, ` ${text} `).join("");
    if (!strip(source)) return;
    taken++;
    expect((await compile(source)).ok, source).toBe(true);
  };
  const property = fc.asyncProperty(
    fc.constantFrom(...solutions),
    fc.nat(10_000),
    slip,
    fc.boolean(),
    isSafe,
  );
  await fc.assert(property, { seed: 1, numRuns: 1500 });
  expect(taken).toBeGreaterThan(200);
});

test("a function that is used as text shows its name, and nothing of the sandbox", async () => {
  const { printed } = await play("function getName() {}\nclass Die {}\nconsole.log(`${getName}, ${Die}`);");
  expect(printed).toEqual(["function getName() { … }, class Die { … }"]);
});

test("the step at an else if is on that line", async () => {
  const { steps } = await traced("let n = 0;\nif (n > 0) n--;\nelse if (n < 0) n++;");
  expect(steps.filter(({ kind }) => kind === "line").map(({ line }) => line)).toEqual([1, 2, 3]);
});
