import { describe, expect, test } from "vitest";
import { checked, codePacks, solutionWith } from "../support/programs.ts";

const packs = await codePacks();
const failedIn = ({ tests }) => tests.filter(({ passed }) => !passed).map(({ name }) => name);

const readGuess = (isGood: string, reply = 'console.log("No.");') => `function readGuess() {
  while (true) {
    const text = prompt("Guess?"), n = Number(text);
    if (${isGood}) return n;
    ${reply}
  }
}`;
const GOOD_GUESS = "Number.isInteger(n) && n >= 1 && n <= 100";

describe("one slip keeps most of the marks, and fails only the tests about it", () => {
  test.each([
    ["wheel/is-vowel", 'const isAVowel = (c) => "aeiouAEIO".includes(c);', ["Capitals work too"]],
    ["basics/total", "const getTotal = (all) => all.reduce((a, b) => a + b);", ["An empty array gives 0"]],
    [
      "basics/count-letter",
      "const countLetter = (text, letter) => text.split(letter).length;",
      ["It counts the letter", "A letter that is not there gives 0", "Any text"],
    ],
    [
      "bagels/turn-label",
      'const getTurnLabel = (made, most) => "Guess " + (made + 2) + " of " + most + ".";',
      ["The label names the next guess"],
    ],
    [
      "guess/secret-number",
      "const chooseSecretNumber = () => Math.floor(Math.random() * 101);",
      ["The number is never less than 1"],
    ],
    [
      "wheel/spin",
      "const spinWheel = () => [0, 100, 200, 300, 500][randomInt(0, 4)];",
      ["Every wedge can come up"],
    ],
    [
      "guess/read-guess",
      readGuess("n >= 1 && n <= 100"),
      ["Decimals, and digits mixed with letters, are refused"],
    ],
    ["guess/read-guess", readGuess(GOOD_GUESS, ""), ["Each refusal comes with a message"]],
    [
      "guess/read-guess",
      readGuess(GOOD_GUESS).replace("return n", "return text"),
      ["A good answer is returned as a number"],
    ],
    ["wheel/can-buy-vowel", "const canBuyVowel = (money) => money >= 199;", ["Less than $200 is not enough"]],
  ])("%s: %s", async (id, source, failed) => {
    const report = await checked(id, source);
    expect(failedIn(report)).toEqual(failed);
    expect(report.score).toBeGreaterThan(0.6);
  });
});

describe("a rule of a game is not right while it is untried or wrong", () => {
  test.each([
    [
      "wheel/puzzle-game",
      ["const prize = spinWheel();", "return; const prize = 0;"],
      [
        "A spin lands on a random wedge, or goes bankrupt",
        "A consonant pays for each time that it appears",
        "Going bankrupt empties the total",
        "A vowel costs $200",
        "A missing consonant costs a chance",
      ],
    ],
    [
      "basics/times-tables",
      ["HIGHEST = 9", "HIGHEST = 8"],
      ["The first number is from 2 to 9, at random", "The second number is from 2 to 9, at random"],
    ],
    [
      "basics/times-tables",
      ["second = pickNumber()", "second = Math.min(8, pickNumber())"],
      ["The second number is from 2 to 9, at random"],
    ],
  ] as [string, [string, string], string[]][])("%s: %j", async (id, edit, failed) => {
    const report = await checked(id, await solutionWith(id, edit));
    expect(failedIn(report)).toEqual(failed);
    expect(report.score).toBeGreaterThan(0.6);
  });
});

test("a wrong total beside a right board does not hide the secret from the judge", async () => {
  const source = await solutionWith("wheel/puzzle-game", ["let total = 0", "let total = 100"]);
  const { failure, score } = await checked("wheel/puzzle-game", source);
  expect(failure.name).toBe("The total starts at $0");
  expect(score).toBeGreaterThan(0.6);
});

test.each(["guess/guess-loop", "guess/flat-game", "guess/game", "guess/plan"])(
  'no test of %s says "hint", which is the word for help with an exercise',
  async (id) => {
    const { tests } = await checked(id, await solutionWith(id));
    expect(tests.map(({ name }) => name).join("\n")).not.toMatch(/hint/i);
  },
);

describe("a constant earns 0", () => {
  test.each(
    packs.filter(({ kind }) => kind === "function").map(({ id, functionName }) => [id, functionName]),
  )("%s", async (id, name) => {
    for (const body of [
      "",
      "return 1;",
      "return true;",
      'return "E";',
      "return [];",
      'prompt("?"); console.log("No such door"); return 2;',
    ])
      expect((await checked(id, `function ${name}() { ${body} }`)).score, body).toBe(0);
  });

  test.each([
    ["basics/add-two", 'prompt("?"); prompt("?"); console.log("The total is 42");'],
    ["basics/add-up", 'while (true) prompt("Coins?");'],
    ["basics/countdown", 'prompt("?"); console.log("3 2 1 lift off");'],
    ["basics/knock", 'while (true) { prompt("?"); console.log("Try again"); }'],
    ["basics/porridge", 'prompt("?"); console.log("Just right");'],
    ["basics/real-door", 'prompt("?"); console.log("No such door");'],
    ["basics/three-doors", 'prompt("?"); console.log("You win");'],
  ])("%s: %s", async (id, source) => {
    expect((await checked(id, source)).score).toBe(0);
  });
});

test.each([
  ["basics/greet", 'prompt("Age?"); console.log("Hello", prompt("Name?"));'],
  ["guess/read-guess", readGuess(GOOD_GUESS).replace("while", 'prompt("Ready?");\n  while')],
])("%s refuses an extra question, and its task and its message say so", async (id, source) => {
  expect((await checked(id, source)).failure.message).toContain(
    "Ask only the questions that the task describes.",
  );
  expect(packs.find((pack) => pack.id === id).task).toMatch(/Ask\sno\sother\squestions/);
});

test("a refusal that only repeats the introduction is told what to change", async () => {
  const source = readGuess(GOOD_GUESS, "").replace(
    "const text",
    'console.log("From 1 to 100.");\n const text',
  );
  expect((await checked("guess/read-guess", source)).failure.message).toMatch(
    /different from the words before/,
  );
});

test("a program that takes A for no letter is not told that it never calls isAVowel", async () => {
  const source = await solutionWith("wheel/get-consonant", ["index < 0", "index <= 0"]);
  const { verdict, tests } = await checked("wheel/get-consonant", source);
  expect(verdict).toBe("fail");
  expect(tests.find(({ name }) => name.includes("isAVowel")).passed).toBe(true);
});
