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
    /print/i,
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

it("names no cause for behaviour that it does not know", async () => {
  const { failure } = await checked("guess/score", "const getScore = (w: boolean, n: number) => n * 1000;");
  expect(failure).toMatchObject({ passed: false });
  expect(failure?.cause).toBeUndefined();
});
