/** The model that the manual prints, against programs in many voices and with many slips. */
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { loadChecks } from "../../../../src/core/checks/load.ts";
import { loadTools } from "../../../../src/node/tools.ts";
import { edited, judged } from "../../../support/models.ts";

const [, example] = /```ts\n(.*?)```/s.exec(readFileSync("docs/exercises/games.md", "utf8"));
const { code } = await (await loadTools()).esbuild.transform(example, { loader: "ts", format: "cjs" });
const { tests } = loadChecks(code);
const [HINT, TRIES, OPEN, TELL, CODE, REFUSE] = tests.map(({ name }) => name);

const SAFE = `const code = 1 + Math.floor(Math.random() * 20);
const seen: string[] = [];
let left = 4;
let isOpen = false;
// start
while (left > 0 && !isOpen) {
  const typed = prompt("Code?");
  const tried = Number(typed);
  if (!Number.isInteger(tried) || tried < 1 || tried > 20) {
    console.log("From 1 to 20, please.");
    continue;
  }
  left--;
  isOpen = tried === code;
  const [hint, other] = tried < code ? ["Go up", "go down"] : ["Go down", "go up"];
  const reply = isOpen ? "The safe opens" : hint;
  console.log(reply + ".");
  seen.push(tried + ": " + reply + ".");
  // after
  if (!isOpen && left > 0) console.log(left + " tries left.");
}
if (!isOpen) console.log("The code was " + code);
// end`;
const REPLY = 'console.log(reply + ".");';
const safe = (...edits) => judged(tests, edited(SAFE, ...edits));

test("the manual's model is at most 40 lines", () => {
  expect(example.split("\n").length).toBeLessThanOrEqual(40);
});

describe("a right program passes", () => {
  test.each([
    ["plainly", ["// end", ""]],
    ["with the replies in its prompt", ['"Code?"', '"Code? (I say go up, go down or safe opens)"']],
    [
      "with a legend on lines of its own",
      ['prompt("Code?")', 'prompt("Go up: too small.\\nGo down: too big.\\nCode?")'],
    ],
    [
      "with advice that denies the other hint",
      ["// after", 'if (!isOpen) console.log("Do not " + other + " yet.");'],
    ],
    [
      "with advice that names the other hint",
      ["// after", 'if (!isOpen) console.log("You can always " + other + " again later.");'],
    ],
    [
      "with a reminder on one turn",
      ["// after", 'if (left === 2) console.log("Remember! Go up means higher. Go down means lower.");'],
    ],
    ["with a history as its only reply", [REPLY, ""], ["// after", 'console.log(seen.join("\\n"));']],
    ["with the newest first", [REPLY, ""], ["// after", 'console.log(seen.toReversed().join("\\n"));']],
    ["with a history at the end", ["// end", 'console.log(seen.join(" "));']],
    [
      "in words picked by chance",
      [REPLY, 'console.log(["Hm, ", "Well, I say ", ""][Math.floor(Math.random() * 3)] + reply);'],
    ],
    ["with a farewell", ["// end", 'console.log("Next time, if I say go down, halve it!");']],
    ["with the echo of a winning try", ["// end", 'if (isOpen) console.log("Your code: " + code);']],
    ["with a count out of four", ['" tries left."', '" of 4 tries left."']],
    [
      "with the range that is left",
      [
        "// after",
        'if (!isOpen) console.log("From " + (tried < code ? tried + 1 : 1) + " to " + (tried < code ? 20 : tried - 1));',
      ],
    ],
    [
      "with every number that it could be",
      ["// start", "console.log(Array.from({ length: 20 }, (_, n) => n + 1).join(' '));"],
    ],
    [
      "with a secret from two draws",
      ["Math.floor(Math.random() * 20)", "Math.floor(Math.random() * 4) * 5 + Math.floor(Math.random() * 5)"],
    ],
  ])("%s", async (_, ...edits) => {
    expect(await safe(...edits)).toMatchObject({ verdict: "pass", broken: {} });
  });
});

describe("one slip breaks one rule", () => {
  test.each([
    [
      "swapped hints",
      HINT,
      /should say "go (up|down)", but it said "go (down|up)"\. The secret was \d+/,
      ["tried < code ?", "tried > code ?"],
    ],
    ["no hints", HINT, /should say/, [REPLY, ""]],
    ["a misspelt hint", HINT, /dwon/, ['["Go down",', '["Go dwon",']],
    [
      "a hint with a win",
      HINT,
      /should say only "safe opens", but it also said "go down"/,
      ["// after", 'if (isOpen) console.log(hint + ".");'],
    ],
    [
      "two readings",
      HINT,
      /can be read in two ways.*use other words/,
      [REPLY, 'console.log(isOpen ? reply : "Just " + hint + " or " + other + " now");'],
    ],
    ["a fifth try", TRIES, /"3 tries left", but it said "4 tries left"/, ["let left = 4", "let left = 5"]],
    [
      "a denied count",
      TRIES,
      /should say "3 tries left"/,
      ['left + " tries left."', '"You have not " + left + " tries left."'],
    ],
    [
      "going on after a win",
      OPEN,
      /should end, but it asked/,
      [" && !isOpen) {", ") {"],
      ["isOpen = tried", "isOpen ||= tried"],
    ],
    ["a crash after a win", OPEN, /stopped with an error/, ["// end", "if (isOpen) cheer();"]],
    [
      "the wrong code told",
      TELL,
      /should say "code was \d+", but it said "code was/,
      ['was " + code', 'was " + (code + 1)'],
    ],
    ["a bare code at the start", CODE, /keep the secret/, ["// start", "console.log(code);"]],
    [
      "a test print after a low try",
      CODE,
      /keep the secret/,
      ["// after", 'if (tried < code) console.log("debug", tried, code);'],
    ],
    ["a code that is never 20", CODE, /20 never came up/, ["* 20)", "* 19)"]],
    ["a code that can be 21", CODE, /No secret fits.*from 1 to 20/, ["* 20)", "* 21)"]],
    [
      "a bad answer that costs a try",
      REFUSE,
      /only after the answer "\w*", earlier/,
      ["    continue;", "    left--;\n    continue;"],
    ],
  ])("%s", async (_, rule, message, ...edits) => {
    const { broken, score } = await safe(...edits);
    expect(broken).toEqual({ [rule]: expect.stringMatching(message) });
    expect(score).toBeGreaterThanOrEqual(0.5);
  });
});

test("an answer that is taken for a try is blamed at its own turn, and not where it shows", async () => {
  const { failures } = await safe(["Number(typed)", "parseInt(typed)"]);
  expect(failures).toMatchObject([
    { name: REFUSE, message: expect.stringMatching(/^After the answer "2.5".*real answer/) },
  ]);
  expect(failures[0].replay.answers.at(-1)).toBe("2.5");
});

test("a code that keeps changing is never named as the secret", async () => {
  const { broken } = await safe(
    ["const code", "let code"],
    ["  left--;", "  left--;\n  code = 1 + Math.floor(Math.random() * 20);"],
  );
  expect(broken[CODE]).toMatch(/No secret fits/);
  expect(Object.values(broken).join()).not.toMatch(/The secret was/);
});

test("a question that the task does not name is pointed out", async () => {
  const { broken } = await safe(["// start", 'console.log("Hello, " + prompt("Your name?"));']);
  expect(broken[HINT]).toMatch(/ask no others/);
});

test.each([
  ["nothing", ""],
  ["one question", 'prompt("Code?");'],
  [
    "every phrase",
    'for (let n = 0; n < 4; n++) { prompt("?"); console.log("Go up. Go down. Safe opens. 3 tries left. Code was 7"); }',
  ],
  ["a win at once", 'prompt("Code?"); console.log("The safe opens.");'],
])("a program of %s earns under a third", async (_, source) => {
  expect((await judged(tests, source)).score).toBeLessThan(1 / 3);
});

test("a rule that no game reached says where to start, and is never shown first", async () => {
  const report = await judged(tests, "");
  expect(report.failures).toMatchObject([{ name: TRIES }]);
  expect(report.tests[0]).toMatchObject({
    passed: false,
    message: expect.stringContaining(`Start with "${TRIES}"`),
  });
});

test("a report depends on no earlier check, and stopping at the first slip keeps the verdict", async () => {
  const wrong = edited(SAFE, ["tried < code ?", "tried > code ?"]);
  const first = await judged(tests, wrong);
  expect((await judged(tests, SAFE, true)).verdict).toBe("pass");
  expect((await judged(tests, wrong, true)).verdict).toBe("fail");
  expect(await judged(tests, wrong)).toEqual(first);
});
