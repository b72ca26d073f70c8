import { describe, expect, test } from "vitest";
import { publicPack } from "../../../src/core/exercises/seal.ts";
import { ASK } from "../../../src/core/repair/questions.ts";
import { loadTools } from "../../../src/node/tools.ts";
import { packOf, solutionWith } from "../../support/programs.ts";

const tools = await loadTools();
const locate = await tools.locator();
const placesIn = async (id: string, source: string) => locate(await packOf(id), source);
/** The lines that end in this are the ones to find. */
const HERE = "// here";
const linesOf = (source: string) =>
  source.split("\n").flatMap((text, index) => (text.endsWith(HERE) ? index + 1 : []));

const total = (...body: string[]) => ["function getTotal(bags: number[]): number {", ...body, "}"].join("\n");
const EACH = "for (const bag of bags) {";

describe("each kind of bug is found on its line, with a question that fits", () => {
  test.for([
    [
      "a bound",
      "basics/total",
      ASK.lastTurn,
      total(
        "let sum = 0;",
        `for (let i = 0; i <= bags.length; i++) { ${HERE}`,
        "sum += bags[i];",
        "}",
        "return sum;",
      ),
    ],
    [
      "a start value",
      "basics/total",
      ASK.start("sum"),
      total(`let sum = 1; ${HERE}`, EACH, "sum += bag;", "}", "return sum;"),
    ],
    [
      "a wrong variable",
      "basics/total",
      ASK.value("i"),
      total(
        "let sum = 0;",
        "for (let i = 0; i < bags.length; i++) {",
        `sum += i; ${HERE}`,
        "}",
        "return sum;",
      ),
    ],
    [
      "a return inside a loop",
      "basics/total",
      ASK.earlyEnd,
      total("let sum = 0;", EACH, "sum += bag;", `return sum; ${HERE}`, "}"),
    ],
    [
      "a reset inside a loop",
      "basics/total",
      ASK.howOften,
      total("let sum;", EACH, `sum = 0; ${HERE}`, "sum += bag;", "}", "return sum;"),
    ],
    [
      "a result that is printed",
      "basics/total",
      ASK.shown,
      total("let sum = 0;", EACH, "sum += bag;", "}", `console.log(sum); ${HERE}`),
    ],
    [
      "a result that is not stored",
      "basics/total",
      ASK.result,
      total("let sum = 0;", EACH, `sum + bag; ${HERE}`, "}", "return sum;"),
    ],
    [
      "a missing step, with an endless test call",
      "basics/total",
      ASK.progress,
      `${total("let sum = 0;", "let i = 0;", `while (i < bags.length) { ${HERE}`, "sum += bags[i];", "}", "return sum;")}\nconsole.log(getTotal([1]));`,
    ],
    [
      "two statements in the wrong order",
      "basics/total",
      ASK.when,
      total(
        "let sum = 0;",
        "let i = 0;",
        "while (i < bags.length) {",
        `i++; ${HERE}`,
        `sum += bags[i]; ${HERE}`,
        "}",
        "return sum;",
      ),
    ],
    [
      "a variable outside its function",
      "basics/total",
      ASK.howOften,
      `let sum = 0; ${HERE}\n${total(EACH, "sum += bag;", "}", "return sum;")}`,
    ],
    [
      "round for floor",
      "basics/roll-die",
      ASK.draw,
      `function rollDie(sides: number): number {\nconst face = Math.round(Math.random() * sides); ${HERE}\nreturn face + 1;\n}`,
    ],
    [
      "a missing change of case",
      "wheel/is-vowel",
      ASK.capitals,
      `function isAVowel(letter: string): boolean {\nreturn ["A", "E", "I", "O", "U"].includes(letter); ${HERE}\n}`,
    ],
    [
      "the same slip twice",
      "basics/add-two",
      ASK.type('prompt("A?")'),
      `const a = prompt("A?"); ${HERE}\nconst b = prompt("B?"); ${HERE}\nconst sum = a + b;\nconsole.log("The total is", sum);`,
    ],
    [
      "if for while",
      "basics/knock",
      ASK.repeat,
      `let word = prompt("Word?");\nif (word !== "sesame") { ${HERE}\nconsole.log("Try again");\nword = prompt("Word?");\n}\nconsole.log("Come in");`,
    ],
    [
      "a file that only esbuild reads",
      "basics/total",
      ASK.start("sum"),
      `enum Door {\nRed,\n}\n\n${total(`let sum = 1; ${HERE}`, EACH, "sum += bag;", "}", "return sum;")}`,
    ],
    [
      "Windows line endings",
      "basics/total",
      ASK.start("sum"),
      total(`let sum = 1; ${HERE}`, EACH, "sum += bag;", "}", "return sum;"),
      "\r\n",
    ],
  ])("%s", async ([, id, message, source, lineEnd = "\n"]) => {
    const expected = linesOf(source).map((line) => ({ line, message }));
    const places = await placesIn(id, source.replaceAll("\n", lineEnd));
    expect(places.toSorted((a, b) => a.line - b.line)).toEqual(expected);
  });

  test.for([
    ["swapped arguments", "getHint(guess, secret));", `getHint(secret, guess)); ${HERE}`, ASK.sides],
    [
      "a result that is not printed",
      "console.log(getHint(guess, secret));",
      `getHint(guess, secret); ${HERE}`,
      ASK.result,
    ],
    // Starting the count at 1, or a limit of 6, would also stop the eighth guess.
    ["one turn too many", "< MAX_GUESSES) {", `<= MAX_GUESSES) { ${HERE}`, ASK.lastTurn],
  ])("in a game: %s", async ([, from, to, message]) => {
    const source = await solutionWith("guess/game", [from, to]);
    expect(await placesIn("guess/game", source)).toEqual([{ line: linesOf(source)[0], message }]);
  });
});

describe("no place is shown", () => {
  test.for([
    ["for a program that passes", total("return bags.reduce((a, b) => a + b, 0);")],
    ["for one that does not compile", total("return bags.reduce((a, b) => a + b, 1;")],
    ["when the function is missing", "const total = 1;"],
    [
      "when no one edit makes every test pass",
      total("let sum = 5;", EACH, "sum *= bag;", "}", "return sum;"),
    ],
    [
      "when the program's own work uses up the budget",
      total(
        "let sum = 0;",
        "for (let i = 0; i < 200_000; i++) sum += 0;",
        EACH,
        "sum += bag;",
        "}",
        "return sum;",
      ),
    ],
  ])("%s", async ([, source]) => {
    expect(await placesIn("basics/total", source)).toEqual([]);
  });

  test.for(["guess/plan", "wheel/design"])("for %s, which is not code that runs", async (id) => {
    expect(await placesIn(id, (await packOf(id)).starter)).toEqual([]);
  });
});

test("the answer does not depend on what was searched before", async () => {
  const source = await solutionWith("guess/hint", ["guess < secret", "guess <= secret"]);
  const first = await placesIn("guess/hint", source);
  await placesIn("guess/hint", "function getHint() { while (true) {} }");
  expect(first).toHaveLength(1);
  expect(await placesIn("guess/hint", source)).toEqual(first);
});

test("a sealed exercise is searched without its solution", async () => {
  const open = await packOf("basics/total");
  const sealed = publicPack({ ...open, solution: { ...open.solution, kind: "sealed" } }, tools.recorder());
  const source = total("let sum = 1;", EACH, "sum += bag;", "}", "return sum;");
  expect(sealed.solution.kind).toBe("recorded");
  expect(await locate(sealed, source)).toEqual([{ line: 2, message: ASK.start("sum") }]);
});
