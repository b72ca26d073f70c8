import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { ARROWS } from "../../../src/web/lesson/pictures/flowLayout.ts";
import {
  cluesFor,
  SECRETS,
  secretsThatFit,
  turnAgainst,
} from "../../../src/web/lesson/pictures/rules/bagels.ts";
import { boxOf, startFlow, withAnswer } from "../../../src/web/lesson/pictures/rules/flow.ts";
import { ALPHABET, attempt, GATES, NONE_USED } from "../../../src/web/lesson/pictures/rules/letters.ts";
import {
  guessIn,
  isOver,
  isWon,
  middleOf,
  numbersIn,
  rangeOf,
  WHOLE_RANGE,
  withGuess,
} from "../../../src/web/lesson/pictures/rules/range.ts";
import { packOf, play } from "../../support/programs.ts";

const RUNS = { seed: 1, numRuns: 25 };

/** Runs an exercise's reference in the sandbox, with more code in its file. */
async function reference(id, { before = "", after = "", answers = [] }) {
  const { solution, helpers } = await packOf(id);
  const result = await play(`${before}\n${solution.source}\n${after}`, { helpers, answers });
  expect(result.problem).toBeUndefined();
  return result;
}

describe("the range", () => {
  test("guessing the middle finds every secret, at worst with the last guess", () => {
    const games = numbersIn(WHOLE_RANGE).map((secret) => {
      let game = { secret, turns: [] };
      while (!isOver(game)) game = withGuess(game, middleOf(rangeOf(game)));
      return game;
    });
    expect(games.filter(isWon)).toHaveLength(100);
    expect(games[99].turns.map(({ guess }) => guess)).toEqual([50, 75, 88, 94, 97, 99, 100]);
  });

  test("holds just the numbers that fit every hint, and plays as the reference does", async () => {
    const number = fc.integer({ min: 1, max: 100 });
    const answer = fc.oneof(
      { weight: 3, arbitrary: number.map(String) },
      fc.constantFrom("", "abc", "3.5", "0", "101", "12abc"),
    );
    const property = fc.asyncProperty(
      number,
      fc.array(answer, { maxLength: 16, size: "max" }),
      async (secret, answers) => {
        const guesses = answers.flatMap((text) => guessIn(text) ?? []);
        const game = guesses.reduce(withGuess, { secret, turns: [] });
        const fits = (other) =>
          game.turns.every(({ guess }) => Math.sign(guess - other) === Math.sign(guess - secret));
        expect(numbersIn(rangeOf(game))).toEqual(numbersIn(WHOLE_RANGE).filter(fits));

        const before = `const chooseSecretNumber = () => ${secret};`;
        const { printed, ending } = await reference("guess/game", { before, answers });
        expect(printed.filter((line) => /^(Too|You got)/.test(line))).toEqual(
          game.turns.map(({ hint }) => hint),
        );
        expect(ending.kind).toBe(isOver(game) ? "finished" : "waiting");
      },
    );
    await fc.assert(property, RUNS);
  });
});

describe("the secrets left", () => {
  test("start as 720, and a ruled-out one names the first guess against it", () => {
    const turns = [
      { guess: "123", clues: "Bagels" },
      { guess: "546", clues: "Fermi Pico Pico" },
    ];
    expect([0, 1].map((made) => secretsThatFit(turns.slice(0, made)).length)).toEqual([720, 210]);
    expect(secretsThatFit(turns)).toEqual(["456", "564", "645"]);
    expect(["145", "789", "456"].map((secret) => turnAgainst(secret, turns))).toEqual([0, 1, -1]);
  });

  test.each(["456", "444", "090"])("every secret gives %s the reference's clues", async (guess) => {
    const after = `console.log(${JSON.stringify(SECRETS)}.map((secret) => getClues("${guess}", secret)).join());`;
    const { printed } = await reference("bagels/clues", { after });
    expect(printed[0].split(",")).toEqual(SECRETS.map((secret) => cluesFor(guess, secret)));
  });
});

describe("the flow chart", () => {
  const misses = (count) => Array(count).fill("546");
  const GAMES = [
    ["refused answers, a win and a no", ["", "12", "1234", "4x6", "044", "456", "no"]],
    ["a loss, then a win on the last guess", [...misses(9), "12", "789", "Yes", ...misses(9), "456", ""]],
    ["a new round has ten guesses", ["123", "456", "y", ...misses(9)]],
  ];

  function flowsOf(answers) {
    const flows = [startFlow("456")];
    for (const answer of answers) flows.push(withAnswer(flows.at(-1), answer, "456"));
    return flows;
  }

  test("every step follows a drawn arrow, and every arrow is followed", () => {
    const steps = GAMES.flatMap(([, answers]) => flowsOf(answers)).flatMap(({ path }) =>
      path
        .slice(1)
        .map(
          ({ box }, at) => `${path[at].box} ${box} ${path[at].says.match(/\? (Yes|No)/)?.[1].toLowerCase()}`,
        ),
    );
    expect(new Set(steps)).toEqual(new Set(ARROWS.map(({ from, to, answer }) => `${from} ${to} ${answer}`)));
  });

  test.each(GAMES)("plays as the reference does: %s", async (_, answers) => {
    const before = 'const getSecretNum = () => "456";';
    for (const [given, flow] of flowsOf(answers).entries()) {
      const { entries, ending } = await reference("bagels/game", {
        before,
        answers: answers.slice(0, given),
      });
      const turn = entries
        .slice(entries.findLastIndex(({ kind }) => kind === "answer") + 1)
        .map(({ text }) => text);
      const passes = (id) => flow.path.some(({ box }) => box === id);
      const clues = turn.filter((line) => /^((Fermi|Pico) ?)+$|^Bagels$|^You got it!$/.test(line));
      expect(clues).toEqual(passes("showClues") ? [flow.turns.at(-1).clues] : []);
      expect(/answer was 456/.test(turn.join())).toBe(passes("showAnswer"));
      const question = /again/i.test(turn.at(-1)) ? "askAgain" : "askGuess";
      expect(boxOf(flow)).toBe(ending.kind === "finished" ? "end" : question);
    }
  });
});

describe("the used letters", () => {
  test("only a new consonant changes a flag, and only a consonant reaches one", () => {
    const { used, index } = attempt("t", NONE_USED);
    expect([index, used.indexOf(true), used.lastIndexOf(true)]).toEqual([19, 19, 19]);
    expect(attempt("T", used)).toEqual({ answer: "T", passed: 3, refusal: "already guessed", index, used });
    expect(attempt("a", used)).toEqual({ answer: "a", passed: 2, refusal: "is a vowel", used });
  });

  test("refusals and flags are the reference's", async () => {
    const answers = [
      "t",
      "T",
      "",
      "hello",
      "xx",
      "99",
      "9",
      "@",
      "[",
      "`",
      "{",
      ...ALPHABET.toLowerCase(),
      ...ALPHABET,
    ];
    const after = `const flags = Array(26).fill(false);
      while (true) { getAConsonant(flags); console.log(flags.join()); }`;
    const { printed } = await reference("wheel/get-consonant", { after, answers });
    let used = NONE_USED;
    const expected = answers.map((answer) => {
      const result = attempt(answer, used);
      used = result.used;
      return result.refusal ?? used.join();
    });
    expect(
      printed.map((line) => GATES.find(({ refusal }) => line.includes(refusal))?.refusal ?? line),
    ).toEqual(expected);
  });
});
