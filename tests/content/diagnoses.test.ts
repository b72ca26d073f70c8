import { expect, it } from "vitest";
import { checked, solutionWith } from "../support/programs.ts";

// None of these is in a wrong/ folder: each makes a known mistake in code and words of its own.
it.each([
  [
    "clues that are not sorted",
    "bagels/clues",
    `const getClues = (g: string, s: string) => g === s ? "You got it!"
      : [...g].map((d, i) => (d === s[i] ? "Fermi" : s.includes(d) ? "Pico" : "")).filter(Boolean).join(" ") || "Bagels";`,
    /sort|order/,
  ],
  [
    "a range that stops one short",
    "guess/random-int",
    "const randomInt = (a: number, b: number) => { const size = b - a; return a + Math.trunc(size * Math.random()); };",
    /max|top|highest|one more/i,
  ],
  [
    "a shuffle of a copy",
    "bagels/shuffle",
    "const shuffle = (all: number[]) => all.toSorted(() => Math.random() - 0.5);",
    /copy|new array/,
  ],
  [
    "asking again only once",
    "guess/read-guess",
    `function readGuess() {
      const first = prompt("Well?");
      if (/^([1-9]\\d?|100)$/.test(first)) return +first;
      return +prompt("Nope, have another go:");
    }`,
    /once|while|loop/,
  ],
  [
    "printing in place of returning",
    "guess/score",
    'function getScore(w: boolean, n: number, m: number) { console.log("Points:", w ? m - n + 1 : 0); }',
    /^Line 1: getScore prints its answer/,
  ],
  [
    "an answer that is not stored",
    "basics/knock",
    'const said = prompt();\nwhile (said !== "sesame") {\n  prompt("Try again");\n}\nconsole.log("Come in");',
    /^Line 3: .* never stored, so said keeps/,
  ],
  [
    "a total that a test call has used",
    "basics/count-letter",
    'let hits = 0;\nfunction countLetter(s: string, c: string) {\n  for (const x of s) if (x === c) hits++;\n  return hits;\n}\ncountLetter("aa", "a");',
    /^Line 1: hits is made outside countLetter/,
  ],
  [
    "a name inside the quotes",
    "basics/greet",
    'let guest = prompt("Which guest?");\nconsole.log("Hello, guest");',
    /^Line 2: Here guest is only a word/,
  ],
  [
    "parseInt",
    "guess/read-guess",
    'function readGuess() {\n  for (;;) {\n    const n = parseInt(prompt());\n    if (n >= 1 && n <= 100) return n;\n    console.log("No good");\n  }\n}',
    /^Line 3: .*parseInt/,
  ],
  [
    "a second try whose result is dropped",
    "basics/read-door",
    'function readDoor(): number {\n  const d = Number(prompt("Door?"));\n  if (!isDoor(d)) {\n    console.log("No such door");\n    readDoor();\n  }\n  return d;\n}',
    /^Line 5: readDoor returns a value.*return it/,
  ],
  [
    "a loop that always returns",
    "wheel/is-vowel",
    'function isAVowel(c: string) {\n  for (const v of "aeiouAEIOU") {\n    if (v === c) return true;\n    else return false;\n  }\n}',
    /^Line 4: .*never gets a second pass/,
  ],
  [
    "a stub's return that was left in",
    "guess/score",
    "function getScore(w: boolean, n: number, m: number): number {\n  return 0;\n  return w ? m - n + 1 : 0;\n}",
    /^Line 2: The lines after this return never run/,
  ],
  [
    "a second let inside a loop",
    "basics/knock",
    'const said = prompt();\nwhile (said !== "sesame") {\n  let said: string = prompt("Try again");\n}\nconsole.log("Come in");',
    /^Line 3: This let makes a second variable called said/,
  ],
  [
    "a result that was meant to change the argument",
    "basics/drink-potion",
    'const drinkPotion = (hp: number) => hp + 20;\nlet life = +prompt("Life?");\nfor (let n = +prompt("Potions?"); n > 0; n--) drinkPotion(life);\nconsole.log("Your health is", life);',
    /^Line 3: drinkPotion returns a value.*put it in a variable/,
  ],
])("names the cause of %s", async (_mistake, id, source, cause) => {
  expect((await checked(id, source)).failure?.cause).toMatch(cause);
});

it("recognises a game's mistake under another secret and other words", async () => {
  const bug: [string, string] = ["guessesMade < MAX_GUESSES", "guessesMade <= MAX_GUESSES"];
  const plain = await checked("guess/game", await solutionWith("guess/game", bug));
  const reworded = await checked(
    "guess/game",
    await solutionWith(
      "guess/game",
      bug,
      ["chooseSecretNumber()", "101 - randomInt(1, 100)"],
      ["Your score is", "*** SCORE IS"],
    ),
  );
  expect(plain.failure?.cause).toBeDefined();
  expect(reworded.failure?.cause).toBe(plain.failure?.cause);
});

it("says that main is never called", async () => {
  const { failure } = await checked("guess/game", await solutionWith("guess/game", ["\nmain();", ""]));
  expect(failure?.cause).toMatch(/main is written but never called/);
});

it.each([
  ["a pause", "basics/greet", 'let who = prompt();\nconsole.log("Bye, " + who);\nprompt("Press Enter");'],
  [
    "a parseInt that does no harm",
    "basics/add-two",
    'console.log("The total is", parseInt(prompt()) - parseInt(prompt()));',
  ],
  [
    "a counter outside the function",
    "basics/total",
    "let calls = 0;\nfunction getTotal(bags) { calls++; return bags.length; }",
  ],
  [
    "a name that is used again on purpose",
    "basics/total",
    "function getTotal(bags) { const sum = bags.length; { const sum = 1; } return sum; }",
  ],
])("does not blame %s for another mistake", async (_, id, source) => {
  const { failure } = await checked(id, source);
  expect(failure).toMatchObject({ passed: false });
  expect(failure?.cause).toBeUndefined();
});

it("names no cause for behaviour that it does not know", async () => {
  const { failure } = await checked("guess/score", "const getScore = (w: boolean, n: number) => n * 1000;");
  expect(failure).toMatchObject({ passed: false });
  expect(failure?.cause).toBeUndefined();
});
