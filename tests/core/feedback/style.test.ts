import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { declarationsOf } from "../../../src/core/exercises/pack.ts";
import { MOST_LEVELS, MOST_LINES } from "../../../src/core/feedback/style/guide.ts";
import { loadPacks } from "../../../src/node/packs.ts";
import { loadStyleGuide } from "../../../src/node/styleGuide.ts";
import { loadTypeChecker } from "../../../src/node/typeChecker.ts";
import { scratch } from "../../support/command.ts";
import { codePacks } from "../../support/programs.ts";

const [types, packs, guide] = await Promise.all([loadTypeChecker(), loadPacks(), loadStyleGuide()]);

function findings(source, id?) {
  const pack = packs.get(id);
  return types.style(source, declarationsOf(pack?.helpers ?? []), pack ?? {});
}
const places = (source, id?) => findings(source, id).map(({ rule, line }) => `${rule}:${line}`);
const mainOf = (lines) =>
  `function main() {\n${'  console.log("La");\n\n  // A note.\n'.repeat(lines)}}\nmain();`;

test("every reference is clean, and Format leaves it alone", async () => {
  for (const { id, solution } of await codePacks()) {
    expect(findings(solution.source, id), id).toEqual([]);
    expect(types.format(solution.source), id).toEqual({ ok: true, source: solution.source });
  }
});

describe("the guide", () => {
  test.each(guide.filter(({ bad }) => bad))(
    "$rule: its examples agree with the rules",
    ({ rule, reason, bad, good }) => {
      expect(findings(bad)).toEqual([
        { rule, line: expect.any(Number), message: expect.stringContaining(reason) },
      ]);
      expect(findings(good)).toEqual([]);
      expect(types.typeErrors(good, "")).toEqual([]);
    },
  );

  test("gives the limits that the rules apply", () => {
    const detail = (id) => guide.find(({ rule }) => rule === id).detail;
    expect(detail("long-function")).toContain(`${MOST_LINES} lines`);
    expect(detail("deep-nesting")).toContain(`${MOST_LEVELS} deep`);
    expect(places(mainOf(MOST_LINES))).toEqual([]);
  });
});

test.each([
  ["unclear-name:2", "`thing` and `t2` do not", "\nconst thing = 1;\nconst t2 = thing;\nconsole.log(t2);"],
  ["unclear-name:2", "`f` does not", "// Beeps.\nfunction f() {}\nf();"],
  ["magic-number:2", "What do 65 and 26 stand", "let n = 1;\nn = n - 65;\nconsole.log(n % 26, n + 65);"],
  ["missing-comment:2", "`beep` has no comment", "\nconst beep = () => 1;\nbeep();"],
  [
    "indentation:5",
    "Format",
    "for (;;) {\n  prompt();\n  prompt();\n  if (prompt()) {\n      break;\n  }\n}",
  ],
  ["indentation:2", "Format", "if (prompt())\nprompt();"],
  ["repeated-code:10", "lines 3 to 7", guide.find(({ rule }) => rule === "repeated-code").bad],
  ["long-function:1", "`main` has 31 lines", mainOf(31)],
  ["deep-nesting:2", "5 levels", `${"while (prompt()) ".repeat(4)}\n  while (prompt()) {}`],
  ["no-var:1", "See line 2 too", "var one = 1;\nvar two = 2;\nconsole.log(one, two);"],
  ["loose-equality:2", "`!==` in place of `!=`", '\nconsole.log(prompt() != "");'],
  ["unused-code:1", "`score` is never used", "let score = 0;\nscore = 1;"],
  ["unused-code:2", "`beep` is never used", "// Beeps.\nfunction beep() {}"],
  ["unreachable-code:3", "never get to", "function main() {\n  return;\n  prompt();\n}\nmain();"],
  ["commented-code:2", "old code", "prompt();\n// total = total + 1;\n"],
  ["test-calls:2", "test call", 'prompt();\nconsole.log("DEBUG", 7);'],
])("%s says %s", (place, words, source) => {
  expect(places(source)).toEqual([place]);
  expect(findings(source)[0].message).toContain(words);
});

test.each([
  ["a loop counter", "for (let i = 0; i < 2; i++) console.log(i);"],
  [
    "short numbers",
    "// Adds.\nfunction add(x: number, y: number) {\n\treturn x + y;\n}\nconsole.log(add(1, -1));",
  ],
  ["a callback", "console.log([30, 40].sort((a, b) => a - b).map((v) => v / 2));"],
  ["named numbers", "const DAY = 24 * 60;\nlet lives = 3;\nlives = 5;\nconsole.log(DAY, lives);"],
  [
    "four spaces, and braces on their own lines",
    "if (prompt())\n{\n    prompt();\n}\nelse\n{\n    prompt();\n}",
  ],
  ["a wrapped condition", "if (prompt() &&\n    prompt()) {\n  prompt();\n} else if (prompt()) prompt();"],
  [
    "a switch",
    'switch (prompt()) {\n  case "y":\n    prompt();\n    break;\n  default: {\n    prompt();\n  }\n}',
  ],
  ["a chain of else if", `${"if (prompt()) {\n  prompt();\n} else ".repeat(6)}{\n  prompt();\n}`],
  ["a long program with no functions", 'console.log("La", 1, 2);\n'.repeat(50)],
  ["a name in another script", "const 名前 = prompt();\nconsole.log(名前);"],
  ["a file that does not parse", "var x = (;"],
])("nothing is said of %s", (_, source) => {
  expect(places(source)).toEqual([]);
});

test("a file too deep to read has no style, which is not the same as a clean one", () => {
  expect(findings(`console.log(${"1 + ".repeat(20000)}1);`)).toBeUndefined();
});

test("a number needs no name where the task states it", () => {
  const source = "// Can they pay?\nfunction canBuyVowel(money: number) {\n  return money >= 200;\n}";
  expect(places(source, "wheel/can-buy-vowel")).toEqual([]);
  expect(places(source.replace(">= 200", "> 199"), "wheel/can-buy-vowel")).toEqual(["magic-number:3"]);
});

test("test calls are one finding, and a real main is not one", () => {
  const { source } = packs.get("guess/hint").solution;
  const line = source.split("\n").length;
  const tests = "console.log(getHint(30, 42));\nconsole.log(getHint(50, 42));\n";
  expect(places(source + tests, "guess/hint")).toEqual([`test-calls:${line}`]);
  const practice = { ...packs.get("guess/hint"), isPractice: true };
  expect(types.style(source + tests, "", practice)).toEqual([]);
  const game = "function main() {\n  while (prompt()) console.log(getHint(1, 2));\n}\nmain();";
  expect(places(source + game, "guess/hint")).toEqual([]);
});

test("Format mends indentation, keeps comments and text, and refuses a syntax error", () => {
  expect(types.format("if(prompt()){\n// why\n\t\tprompt(`a\n   b`) ; // so\n   }\n")).toEqual({
    ok: true,
    source: "if (prompt()) {\n  // why\n  prompt(`a\n   b`); // so\n}\n",
  });
  expect(types.format("prompt();\nlet x = ;")).toEqual({ ok: false, line: 2 });
});

test("stepwise check reports style beside a pass", () => {
  const source = readFileSync("exercises/basics/password/solution.ts", "utf8").replace("===", "==");
  const { stepwise } = scratch({ "mine.ts": source });
  expect(JSON.parse(stepwise(["check", "basics/password", "mine.ts", "--json"]).stdout)).toMatchObject({
    verdict: "pass",
    style: [{ rule: "loose-equality", line: 2, message: expect.stringContaining("`===`") }],
  });
});
