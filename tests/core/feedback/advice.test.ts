// biome-ignore-all lint/suspicious/noTemplateCurlyInString: the strings are programs
/** Each program here passes, and must still pass once its learner has done what we say. */
import { expect, test } from "vitest";
import { declarationsOf } from "../../../src/core/exercises/pack.ts";
import { findingsOf } from "../../../src/core/feedback/finding.ts";
import { loadTypeChecker } from "../../../src/node/typeChecker.ts";
import { checked, packOf } from "../../support/programs.ts";

const types = await loadTypeChecker();

async function adviceOnPassing(id, source) {
  expect((await checked(id, source)).failure?.message, source).toBeUndefined();
  const pack = await packOf(id);
  const declarations = declarationsOf(pack.helpers);
  const review = types.review(source, declarations, pack.starter);
  const all = [...findingsOf(review), ...types.style(source, declarations, pack)];
  return { warnings: review.warnings, said: all.map(({ message }) => message).join("\n") };
}

const total = (body, parameter = "bags: number[]") =>
  ["basics/total", `function getTotal(${parameter}): number {\n${body}\n}`] as const;
const SUM = "let sum = 0;\nfor (const bag of bags) sum += bag;\nreturn sum;";
const greet = (before, after = "") =>
  ["basics/greet", `${before}\nconsole.log("Hello, " + who);\n${after}`] as const;
const ASK = 'const who = prompt("Who?");';
const porridge = (before, cold = "heat < 40") =>
  [
    "basics/porridge",
    `${before}\nif (${cold}) console.log("Too cold");\nelse if (heat > 60) console.log("Too hot");\nelse console.log("Just right");`,
  ] as const;
const addUp = (loop) =>
  ["basics/add-up", `let sum = 0;\n${loop}\nconsole.log("The total is " + sum);`] as const;

// The advice, and then the edits that follow it.
test.each([
  [
    "`Number(typed)`. Then use `!==`",
    addUp("let typed = prompt();\nwhile (typed != 0) {\n  sum += Number(typed);\n  typed = prompt();\n}"),
    ["typed != 0", "Number(typed) !== 0"],
  ],
  [
    "First make sure that both sides have the same type",
    addUp("let bag: number = prompt();\nwhile (bag != 0) {\n  sum += +bag;\n  bag = prompt();\n}"),
    [/prompt\(\)/g, "Number(prompt())"],
    ["!=", "!=="],
  ],
  [
    "`undefined` or `null`",
    total("let sum = 0;\nfor (let i = 0; bags[i] != null; i++) sum += bags[i];\nreturn sum;"),
    ["!= null", "!== undefined"],
  ],
  ["Use `===` in place of `==`", total(`if (bags.length == 0) return 0;\n${SUM}`), ["==", "==="]],
  [
    "Make `who` only once, above every use",
    greet('{\n  var who = prompt("Who?");\n}'),
    ["{\n  var who", "let who: string;\n{\n  who"],
  ],
  ["Use `let` in place of `var`", total(SUM.replace("let", "var")), ["var", "let"]],
  [
    "Keep any call that gives it a value",
    [
      "basics/show-find",
      'function showFind(coins: number): void {\n  const shown = console.log("You find", coins, "coins");\n}',
    ],
    ["const shown = ", ""],
  ],
  [
    "delete it wherever it is given a value",
    total(`let last = 0;\nlast = 1;\n${SUM}`),
    ["let last = 0;\nlast = 1;", ""],
  ],
  [
    "delete its value from every call",
    greet(
      'function ask(tries: number, question: string) {\n  return prompt(question);\n}\nconst who = ask(1, "Who?");',
    ),
    ["tries: number, ", ""],
    ["1, ", ""],
  ],
  ["keep its comma", greet('const [title, who] = ["Dr", prompt("Who?")];'), ["[title,", "[,"]],
  ["If not, delete it", total(`${SUM}\nsum = 0;`), ["\nsum = 0;", ""]],
  [
    "keep the number in a new variable",
    porridge("let heat = prompt();\nheat = Number(heat);"),
    ["let heat = prompt();\nheat = Number(heat)", "let typed = prompt();\nconst heat = Number(typed)"],
  ],
  ["write Number(heat)", porridge("const heat = prompt();"), [/heat(?= [<>])/g, "Number(heat)"]],
  [
    "If it is meant to be text, change the type of who to string",
    greet('const who: number = prompt("Who?");'),
    ["number", "string"],
  ],
  [
    "If it is meant to be a number, change the return type of getTotal to number",
    ["basics/total", `function getTotal(bags: number[]): string {\n${SUM}\n}`],
    ["string", "number"],
  ],
  [
    "Change void to number",
    ["basics/total", `function getTotal(bags: number[]): void {\n${SUM}\n}`],
    ["void", "number"],
  ],
  [
    "change the type of that parameter to string",
    greet('const same = (value: number) => value;\nconst who = same(prompt("Who?"));'),
    ["number", "string"],
  ],
  [
    "change the type of the items of names to string",
    greet('const names: number[] = [];\nnames.push(prompt("Who?"));\nconst who = names[0];'),
    ["number", "string"],
  ],
  [
    "Write Number((bag > 0))",
    total("let sum = 0;\nfor (const bag of bags) sum += bag + 0 * (bag > 0);\nreturn sum;"),
    ["(bag > 0)", "Number((bag > 0))"],
  ],
  ["Write bags: number[].", total(SUM, "bags"), ["(bags)", "(bags: number[])"]],
  [
    "Write question: string.",
    greet('function ask(question) {\n  return prompt(question);\n}\nconst who = ask("Who?");'),
    ["(question) {", "(question: string) {"],
  ],
  [
    "write seen: Record<string, boolean>.",
    greet(`${ASK}\nconst seen = {};\nseen[who] = true;`),
    ["seen =", "seen: Record<string, boolean> ="],
  ],
  [
    "To keep values under words, use {}",
    greet(`${ASK}\nconst seen: number[] = [];\nseen[who] = 1;`),
    ["number[] = []", "Record<string, number> = {}"],
  ],
  [
    "add visits where you make it",
    greet(`${ASK}\nconst guest = { who };\nguest.visits = 1;`),
    ["{ who }", "{ who, visits: 0 }"],
  ],
  ["has no default answer here", greet('const who = prompt("Who?", "you");'), [', "you"', ""]],
  [
    "put ? after that parameter's name",
    greet("function ask(question: string) {\n  return prompt(question);\n}\nconst who = ask();"),
    ["question:", "question?:"],
  ],
  [
    "If not, change its type to void",
    [
      "basics/show-find",
      'function showFind(coins: number): string {\n  console.log("You find", coins, "coins");\n}',
    ],
    ["string", "void"],
  ],
  [
    "add | undefined to its type",
    total(
      "let sum: number;\nfor (const bag of bags) sum = sum === undefined ? bag : sum + bag;\nreturn sum === undefined ? 0 : sum;",
    ),
    ["sum: number", "sum: number | undefined"],
  ],
  [
    "Leave its parentheses empty",
    ["basics/roll-die", "const rollDie = (sides: number) => Math.floor(Math.random(1, sides) * sides) + 1;"],
    ["1, sides", ""],
  ],
  [
    "write !Number.isNaN(bag)",
    total("let sum = 0;\nfor (const bag of bags) if (bag !== NaN) sum += bag;\nreturn sum;"),
    ["bag !== NaN", "!Number.isNaN(bag)"],
  ],
  [
    "Put ? 1 : -1 after the comparison",
    [
      "bagels/sort-clues",
      'const sortClues = (text: string) => text.split(" ").sort().sort((a, b) => a > b).join(" ");',
    ],
    ["a > b", "a > b ? 1 : -1"],
  ],
  [
    "Remove it, and any await",
    ["basics/greet", `async function main() {\n  ${ASK}\n  console.log("Hello, " + who);\n}\nmain();`],
    ["async ", ""],
  ],
])("%s", async (words, [id, source], ...edits) => {
  expect((await adviceOnPassing(id, source)).said).toContain(words);
  const followed = edits.reduce((text, [from, to]) => text.replace(from, to), source);
  expect((await adviceOnPassing(id, followed)).said).not.toContain(words);
});

// Each would break if it were changed as its look-alike is told to be.
test.each([
  [
    "in, for a position",
    total("let sum = 0;\nfor (let at = 0; at in bags; at++) sum += bags[at];\nreturn sum;"),
  ],
  ["for…in, with at", total("let sum = 0;\nfor (const at in bags) sum += bags.at(+at) ?? 0;\nreturn sum;")],
  ["= in a loop's test", addUp("let bag = 0;\nwhile (bag = Number(prompt())) sum += bag;")],
  [
    "a loop with no body",
    total("let sum = 0;\nfor (let i = 0; i < bags.length; sum += bags[i++]);\nreturn sum;"),
  ],
  [
    "an empty branch",
    total("let sum = 0;\nfor (const bag of bags) if (bag === 0); else sum += bag;\nreturn sum;"),
  ],
  ["=+ before text", porridge("let heat = 0;\nheat =+ prompt();")],
  ["a value picked with &&", greet(ASK, 'console.log(who === "" && "Anyone there?" || "Welcome");')],
  ["a slot that replace fills", greet(ASK, 'console.log("Bye, ${who}".replace("${who}", who));')],
  ["a slot with no variable", greet(ASK, 'console.log("Try ${this} in a template");')],
  [
    "a promise that is handled",
    [
      "basics/greet",
      `async function main() {\n  ${ASK}\n  console.log("Hello, " + who);\n}\nmain().catch(() => 0);`,
    ],
  ],
])("there is no warning for %s", async (_, [id, source]) => {
  expect((await adviceOnPassing(id, source)).warnings).toEqual([]);
});

test("a call that fills a table for the function is not called a test", async () => {
  const source = `const VOWELS: string[] = [];
function fill(): void { VOWELS.push(..."AEIOUaeiou"); }
fill();
function isAVowel(letter: string): boolean { return VOWELS.includes(letter); }`;
  expect((await adviceOnPassing("wheel/is-vowel", source)).said).not.toContain("test call");
  expect((await adviceOnPassing("wheel/is-vowel", `${source}\nisAVowel("a");`)).said).toContain("test call");
});

test("a default answer is not to be joined to the question", async () => {
  expect((await adviceOnPassing(...greet('const who = prompt("Who?", "you");'))).said).not.toContain("+");
});

test("the note on ignored printing does not ask a void function for a value", async () => {
  const source = `function swap(items: number[], a: number, b: number) {
    console.log(a, b);
    [items[a], items[b]] = [items[b], items[a]];
    return items;
  }`;
  expect((await checked("bagels/swap", source)).notes).toEqual([expect.not.stringContaining("return")]);
});
