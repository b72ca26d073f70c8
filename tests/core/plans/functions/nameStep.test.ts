import { describe, expect, test } from "vitest";
import { planOf } from "../../../../src/core/plans/code/read.ts";
import { play } from "../../../support/programs.ts";
import { checker, DECLARATIONS, expectRefused, flat, inMain, refactorer, target } from "./support.ts";

const named = (code: string, name = "work") => refactorer.nameStep(target(code), name);

/** Names the step, and sees that the program still type-checks and prints the same. */
async function safelyNamed(code: string, name = "work") {
  const result = named(code, name);
  expect(result.isRefused, result.remarks.join()).toBe(false);
  expect(checker.typeErrors(result.code, DECLARATIONS), result.code).toEqual([]);
  const [before, after] = [await play(code), await play(result.code)];
  expect(before.ending.kind).toBe("finished");
  expect(before.printed).not.toEqual([]);
  expect(after.printed, result.code).toEqual(before.printed);
  expect(planOf(result.code).steps[target(code).step - 1].functionName).toBe(name);
  return result;
}

test("a step's function is given the variables that it uses, and gives back the one that it sets", async () => {
  const { code, remarks } = await safelyNamed(
    `const BONUS = 5;

/** A game. */
function main(): void {
  // 1. Set up.
  const prize = 300;
  const counts = [1, 2];

  // 2. This adds up. (rule 4)
  // New idea: A bonus
  let total = BONUS;
  for (const count of counts) {
    // 2.1 Add one prize.
    total += prize * count;
  }

  // 3. Show it.
  console.log(total);
}

main();
`,
    "addUp",
  );
  expect(code).toBe(`const BONUS = 5;

/** This adds up. */
function addUp(counts: number[], prize: number): number {
  let total = BONUS;
  for (const count of counts) {
    // 2.1 Add one prize.
    total += prize * count;
  }
  return total;
}

/** A game. */
function main(): void {
  // 1. Set up.
  const prize = 300;
  const counts = [1, 2];

  // 2. This adds up. (rule 4)
  // New idea: A bonus
  const total = addUp(counts, prize);

  // 3. Show it.
  console.log(total);
}

main();
`);
  expect(remarks).toEqual([
    "That step's code is now in addUp. It is given counts and prize. It gives back total.",
  ]);
});

describe("the program does what it did", () => {
  test.each([
    ["a changed value", "let n = 1;", "n++;", "console.log(n);", "n = work(n);"],
    ["a change that nothing reads", "let n = 1;", "n++;\nconsole.log(n);", "", "\nwork(n);"],
    ["a value that is only replaced", "let n = 1;", "n = 5;", "console.log(n);", "const n: number = 5;"],
    [
      "a value that is only sometimes replaced",
      "let n = 1;",
      "if (n > 3) n = 5;",
      "console.log(n);",
      "n = work(n);",
    ],
    [
      "a variable with no value yet",
      "let s: string;",
      'if (Math.PI > 3) s = "a";\nelse s = "b";',
      "console.log(s);",
      "s = work();",
    ],
    ["a new variable that changes later", "", "let n = 1;", "n++;\nconsole.log(n);", "let n = work();"],
    [
      "an array that is added to",
      "const a: number[] = [];",
      "a.push(1);",
      "console.log(a);",
      "work(a: number[]): void",
    ],
    [
      "an array with no written type",
      "const a = [];\na.push(2);",
      "a.push(1);",
      "console.log(a);",
      "work(a: number[])",
    ],
    [
      "what only the next turn reads",
      "let n = 0;\nfor (let i = 0; i < 3; i++) {",
      "n += i;\nconsole.log(n);",
      "}",
      "n = work(n, i);",
    ],
    [
      "what only the loop's test reads",
      "let go = true;\nwhile (go) {",
      "go = false;\nconsole.log(1);",
      "}",
      "go = work();",
    ],
    ["a loop's own counter", "for (let i = 0; i < 5; i++) {", "console.log(i);\ni++;", "}", "i = work(i);"],
    ["a swap by destructuring", "let n = 1;", "[n] = [n + 1];", "console.log(n);", "n = work(n);"],
    ["a shorthand property", "const n = 1;", "console.log({ n });", "", "work(n: number)"],
    [
      "a property or text of the same name",
      'const length = 1;\nconst s = "ab";',
      'console.log(s.length, "length");',
      "console.log(length);",
      "work(s: string)",
    ],
    [
      "an inner variable of the same name",
      "const n = 1;",
      "for (const n of [2]) console.log(n);",
      "console.log(n);",
      "work(): void",
    ],
    [
      "a type that an if has narrowed",
      "const n = [1].at(0);\nif (n !== undefined) {",
      "console.log(n + 1);",
      "}",
      "work(n: number)",
    ],
    ["a break of its own loop", "", "while (true) {\nconsole.log(1);\nbreak;\n}", "", "work();"],
    [
      "a callback",
      "let n = 1;\nn++;",
      "console.log([1, 3].filter((one) => { return one > n; }));",
      "",
      "work(n);",
    ],
    [
      "a callback that changes a value",
      "let n = 0;",
      "[1, 3].forEach((one) => { n += one; });",
      "console.log(n);",
      "n = work(n);",
    ],
    [
      "a local function",
      "const twice = (n: number) => n * 2;",
      "console.log(twice(2));",
      "",
      "twice: (n: number) => number",
    ],
    [
      "a case of a switch",
      "const n: number = 1;\nswitch (n) {\ncase 1:",
      "console.log(n);",
      "break;\n}",
      "work(n);",
    ],
    ["text on several lines", "", "console.log(`a\n    b`);", "", "work();"],
  ])("with %s", async (_, before, step, after, expected) => {
    const { code } = await safelyNamed(inMain(`${before}\n// 1. This\n${step}\n// 2. Next\n${after}`));
    expect(code).toContain(expected);
  });

  test("at the top level, where only a block's variables need passing", async () => {
    const code =
      "let total = 0;\n// 1. Loop\nfor (const n of [1, 2]) {\n  // 1.1 This\n  total += n;\n}\n// 2. Show\nconsole.log(total);\n";
    expect(flat((await safelyNamed(code)).code)).toContain(
      "function work(n: number): void { total += n; } // 1. Loop",
    );
  });

  test("where a local hides a top-level variable", async () => {
    const code = `const n = 1;\n${inMain("const n = 2;\n// 1. This\nconsole.log(n);")}`;
    expect((await safelyNamed(code)).code).toContain("work(n);");
  });
});

describe("it is refused, with the reason", () => {
  test.each([
    ["let a = 1;\nlet b = 1;", "a++;\nb++;", "console.log(a, b);", "sets a and b"],
    ["while (true) {", "break;", "}", "The break on line 4"],
    ["for (const n of [1]) {", "switch (n) {\ncase 1:\ncontinue;\n}", "}", "The continue on line 6"],
    ["outer: for (const n of [1]) {", "while (n) break outer;", "}", "The break"],
    ["", "return;", "", "The return on line 4"],
    ["", "console.log(arguments.length);", "", "“arguments”"],
    ['const n = JSON.parse("1");', "console.log(n);", "", "type of n is not clear"],
    ["if (Math.PI) {}", "else {}", "", "only a part"],
    ["if (Math.PI)", "console.log(1);", "", "only a part"],
    ["const a = [", "1,", "];", "only a part"],
    ["", "function inner() {}", "inner();", "Line 6 uses inner"],
    ["type N = number;", "const n: N = 1;", "", "could not see N"],
    ["let n = 1;\nconst show = () => console.log(n);", "n++;\nshow();", "", "shares n"],
    ["let n = 1;", "const show = () => console.log(n);", "n++;\nshow();", "shares n"],
    ["let n = 1;\nconst all = [() => console.log(n)];", "n++;\nall[0]();", "", "shares n"],
    ["const show = () => console.log(n);", "const n = 1;\nshow();", "", "shares n"],
    ["let n = 1;\ntry {", 'n++;\nJSON.parse("");', "} catch {}\nconsole.log(n);", "inside a try"],
    ["", "console.log(1;", "", "Line 4 has a mistake"],
  ])("after %j, for %j", (before, step, after, reason) => {
    const code = inMain(`${before}\n// 1. This\n${step}\n// 2. Next\n${after}`);
    expectRefused(named(code), code, reason);
  });

  test.each([
    ["total", "in use on line 2"],
    ["parseInt", "already means"],
    ["while", "already means"],
    ["two words", "twoWords"],
  ])("for the name %s", (name, reason) => {
    const code = inMain("const total = 1;\n// 1. This\nconsole.log(total);");
    expectRefused(named(code, name), code, reason);
  });

  test("and the offered header says so first", () => {
    expect(refactorer.headerOf(target(inMain("// 1. This\nreturn;")))?.obstacle).toContain("The return");
  });
});

describe("naming a step again", () => {
  const code = `/**
 * Like roll(2).
 * @example roll(6) gives roll(3) + 3
 */
function roll(sides: number): number {
  return sides > 0 ? roll(sides - 1) + 1 : 0;
}

function other(roll: number): number {
  return roll;
}

${inMain('// 1. This\nconst n = roll(6);\n// 2. Next, roll\nconst all = { roll };\nconsole.log(n, "roll(1)", roll(2), all.roll(1), other(1), [3].map(roll));')}`;

  test("renames its function and its examples, and nothing else", async () => {
    const result = await safelyNamed(code, "throwDie");
    expect(result.code.match(/throwDie/g)).toHaveLength(8);
    for (const kept of [
      "Like roll(2)",
      "other(roll: number)",
      "return roll;",
      "Next, roll",
      '"roll(1)"',
      "{ roll: throwDie }",
    ])
      expect(result.code).toContain(kept);
  });

  test.each(["sides", "other", "all", "randomInt"])("refuses %s, which would clash or hide it", (name) => {
    expectRefused(named(code, name), code, name);
  });

  test("renames a function that is held in a constant", async () => {
    const arrow = `const show = (n = 1): void => {\n  console.log(n);\n};\n${inMain("// 1. This\nshow();")}`;
    expect((await safelyNamed(arrow, "tell")).code).not.toContain("show");
  });
});

describe("a step with no code", () => {
  test("gets a stub that says so", async () => {
    const { code } = named(inMain("  // 1. This (rule 2)"));
    expect((await play(code)).printed).toEqual(["To do: This"]);
  });

  test("can call a helper, and then have a function of its own", () => {
    const { code } = named(inMain("  // 1. This"), "randomInt");
    expect(code).toContain("// Call randomInt here.");
    expect(named(code).code).toBe(named(inMain("  // 1. This")).code);
  });

  test("can call a function that is already there", () => {
    const { code } = named(
      `function show(n: number): void {}\n${inMain("const n = 1;\n// 1. This")}`,
      "show",
    );
    expect(flat(code)).toContain("// 1. This show(n); }");
  });
});

test("a call that was written first gets the stub that it asks for", () => {
  const { code } = named(
    inMain("const board = [1];\n// 1. This\nif (isWon(board, 2)) console.log(1);"),
    "isWon",
  );
  expect(code).toContain(
    "function isWon(board: number[], value2: number): boolean {\n  // To do.\n  return false;\n}",
  );
  expect(checker.typeErrors(code, "")).toEqual([]);
  expect(planOf(code).steps[0].functionName).toBe("isWon");
});

test("the name on offer is the start of the step's words", () => {
  expect(refactorer.headerOf(target(inMain("// 1. This turn until it is over")))?.name).toBe("thisTurn");
});
