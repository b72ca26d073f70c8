/** The rules of Bagels, for a secret of any length. */
import {
  type ChecksOptions,
  type Moves,
  range,
  type Test,
  type Tester,
  type Turn,
  test,
} from "stepwise/checks";
import { bareClues, CLUE_WORDS, revealed, tells, tellsAnswer, WON, withoutEcho } from "./clue-reader.ts";
import { everyPlacing, placings } from "./digits.ts";
import {
  emptyGuess,
  expectClues,
  expectStillPlaying,
  findSecret,
  guessAll,
  MAX_GUESSES,
  misses,
  playRound,
  type Round,
} from "./rounds.ts";

const LOSS = MAX_GUESSES + 1;
/** Bad answers in a row, and rounds in a game, that outlast any limit a program might set itself. */
const MANY = 12;
const MOST_SECRETS = 500;
const YES = ["y", "Y", "yes", "YES", "yellow"];
const NO = ["n", "no", "N", "", "okay", "maybe", "nay"];

const ONLY_IF_LOST = "That is only for a round that is lost.";

const pick = (choices: readonly string[], index: number): string => choices[index % choices.length] ?? "";

/** Guesses that win on the given turn, or lose when that is `LOSS`. */
function guessesFor(secret: string, winsOn: number, skip = 0): string[] {
  return [...misses(secret, winsOn - 1, skip), secret].slice(0, MAX_GUESSES);
}

function expectRoundOver(last: Turn, secret: string, won: boolean, why = ""): void {
  const text = won ? withoutEcho(last) : last;
  const told = tellsAnswer(text) ? revealed(text, secret.length) : [];
  if (won && told.includes(secret)) last.should('not say "answer was"', "did", ONLY_IF_LOST);
  if (!won && !told.includes(secret)) {
    last.should(
      `say "answer was" and the secret, ${secret}`,
      undefined,
      `That was guess ${MAX_GUESSES}, the last one. ${why}`.trim(),
    );
  }
  if (!last.asks)
    last.should("ask whether to play again", "ended", "It asks after every round, won or lost.");
}

function* quit(answer: string): Moves {
  (yield answer).expectEnd(
    "After a round, the next question must be whether to play again. Any answer that does not start with y or Y ends the program.",
  );
}

/** Plays a game whose rounds are won on these turns, and then quits. Gives the secrets. */
function playGame(t: Tester, digits: number, seed: number, turns: readonly number[]): string[] {
  let round: Round = { digits, chance: { seed }, earlier: [] };
  return turns.map((winsOn, index) => {
    const secret = findSecret(t, round);
    const guesses = guessesFor(secret, winsOn, seed);
    playRound(t, round, function* (start) {
      expectRoundOver(yield* guessAll(start, guesses, secret), secret, winsOn !== LOSS);
      yield* quit(turns.length > 1 ? pick(NO, seed + index) : "n");
    });
    round = { ...round, earlier: [...round.earlier, ...guesses, pick(YES, seed + index)] };
    return secret;
  });
}

/** Plays these guesses, and gives the turns that start and end the round. */
function playGuesses(t: Tester, round: Round, secret: string, guesses: readonly string[]): [Turn, Turn] {
  return playRound(t, round, function* (start): Moves<[Turn, Turn]> {
    return [start, yield* guessAll(start, guesses, secret)];
  });
}

/** An example in the rules may be the secret by chance, or look like one, so it takes two different numbers. */
function expectNoAnswerUnlessLost(t: Tester, rounds: readonly Round[]): void {
  const [atStart, afterWin] = [new Set<string>(), new Set<string>()];
  for (const round of rounds) {
    const secret = findSecret(t, round);
    const [start, last] = playGuesses(t, round, secret, [secret]);
    if (tells(start, secret)) atStart.add(secret);
    for (const told of revealed(last, round.digits))
      if (told.length === round.digits && tells(withoutEcho(last), told)) afterWin.add(told);
    if (atStart.size > 1) start.should('not say "answer was" before the first guess', "did", ONLY_IF_LOST);
    if (afterWin.size > 1) last.should('not say "answer was"', "did", ONLY_IF_LOST);
  }
}

/** The game's name is no clue: a last guess that earns Bagels must bring one more of that word than another does. */
function expectLastBagels(t: Tester, rounds: readonly Round[]): void {
  let unanswered: Turn | undefined;
  for (const round of rounds) {
    const secret = findSecret(t, round);
    const ending = (guess: string): Turn =>
      playGuesses(t, round, secret, [...misses(secret, MAX_GUESSES - 1), guess])[1];
    unanswered = ending(emptyGuess(secret));
    if (unanswered.whole.count("bagels") > ending(misses(secret, 1).join()).whole.count("bagels")) return;
  }
  unanswered?.should(
    'say "Bagels"',
    undefined,
    "The last guess gets its clue too. The game's name is no clue.",
  );
}

/** Plays long games until a later round's secret starts with 0. */
function expectLaterZero(t: Tester, digits: number): void {
  let seen = false;
  for (let seed = 1; !seen && seed * MANY <= MOST_SECRETS; seed++) {
    const earlier: string[] = [];
    for (let played = 0; played <= MANY; played++) {
      const secret = findSecret(t, { digits, chance: { seed }, earlier });
      seen ||= played > 0 && secret.startsWith("0");
      earlier.push(secret, "y");
    }
  }
  if (!seen)
    t.fail(
      "After the first round, no secret ever started with 0. Pick the secret the same way in every round.",
    );
}

/** Types a bad answer before the first guess, and a few times before the last. */
function refuses(t: Tester, round: Round, bad: string, winsOn: number, times = 2): void {
  const why = `The answer ${JSON.stringify(bad)} is not exactly ${round.digits} digits. Such an answer is asked again, and is not counted.`;
  const secret = findSecret(t, round);
  const guesses = guessesFor(secret, winsOn);
  playRound(t, round, function* (start) {
    let turn = start;
    for (const [made, guess] of guesses.entries()) {
      if (made > 0) expectStillPlaying(turn, made, secret, why);
      const stumbles = (made === 0 ? 1 : 0) + (made === guesses.length - 1 ? times : 0);
      for (let count = 0; count < stumbles; count++) {
        turn = yield bad;
        turn.expectQuestion(why);
        const isRules = CLUE_WORDS.every((word) => turn.says(word));
        if (bareClues(turn).length > 0 && !isRules) turn.should("have asked again", "gave clues for it", why);
        if (turn.saysAlone(WON) && !isRules && !/got it\?/i.test(turn.shown))
          turn.should("only ask again", `said "${WON}"`, why);
        if (revealed(turn, round.digits).includes(secret) && !bad.includes(secret))
          turn.should("have asked again", "ended the round", why);
      }
      turn = yield guess;
      expectClues(turn, guesses.slice(0, made + 1), secret);
    }
    expectRoundOver(turn, secret, winsOn !== LOSS, why);
  });
}

function badAnswers(digits: number): string[] {
  const good = "123456789".slice(0, digits);
  const short = good.slice(1);
  return [
    short,
    `${good}0`,
    "",
    "abcdefgh".slice(0, digits),
    `${short}a`,
    `a${short}`,
    `-${short}`,
    `1.${good.slice(2)}`,
    `${good.slice(2)}e1`,
    `1 ${good.slice(2)}`,
    `${good}a`,
    "q",
    "quit",
  ];
}

export function gameTests(digits: number): Test[] {
  const firstRound = (seed: number): Round => ({ digits, chance: { seed }, earlier: [] });
  return [
    test("It first explains Pico, Fermi and Bagels, then takes guesses", (t) => {
      playRound(t, firstRound(1), function* (opening) {
        for (const word of CLUE_WORDS)
          opening.expect(word, [], "Explain all three clues before the first guess.");
        yield "0".repeat(digits);
      });
      findSecret(t, firstRound(1));
    }),
    test("Every guess gets its clues, and the right one ends the round", (t) => {
      for (const seed of range(1, 20)) playGame(t, digits, seed, [1 + (seed % MAX_GUESSES)]);
      expectNoAnswerUnlessLost(t, range(1, 3).map(firstRound));
    }),
    test("Ten misses end the round and show the answer", (t) => {
      for (const seed of range(1, 22)) playGame(t, digits, seed, [LOSS]);
      expectLastBagels(t, range(1, 3).map(firstRound));
    }),
    test("A bad answer is asked again, and costs nothing", (t) => {
      for (const [index, bad] of badAnswers(digits).entries())
        refuses(t, firstRound(index), bad, index % 2 ? LOSS : MAX_GUESSES);
      const first = firstRound(1);
      const second = { ...first, earlier: [findSecret(t, first), "y"] };
      for (const bad of ["1", "x".repeat(digits)]) refuses(t, second, bad, LOSS);
      refuses(t, first, "1", MAX_GUESSES, MANY);
    }),
    test("Playing again brings a new secret and ten new guesses", (t) => {
      const endings = [
        [2, LOSS, MAX_GUESSES],
        [LOSS, MAX_GUESSES, LOSS],
        [LOSS, LOSS, 1],
        [1, 3, 2, 1, LOSS],
      ];
      const games = range(0, 7).map((seed) =>
        playGame(t, digits, seed, endings[seed % endings.length] ?? []),
      );
      for (const round of [1, 2]) {
        if (games.filter((secrets) => secrets[round] === secrets[round - 1]).length < games.length / 2)
          continue;
        t.fail(
          `Round ${round + 1} had the same secret as the round before. Pick a new secret at the start of every round.`,
        );
      }
      expectLaterZero(t, digits);
    }),
    test("The secret is random: any digit can be in any place", (t) => {
      const rule =
        "The secret should be random, with every digit possible in every place, 0 in the first too.";
      const observe = (chance: Round["chance"]): string[] => {
        const round = { digits, chance, earlier: [] };
        const secret = findSecret(t, round);
        // A secret that starts with 0 is easily shown without it.
        if (secret.startsWith("0")) {
          playRound(t, round, function* (start) {
            expectRoundOver(yield* guessAll(start, guessesFor(secret, LOSS), secret), secret, false);
          });
        }
        return placings(secret);
      };
      t.expectAll(everyPlacing(digits), observe, { rule, leastTries: 60, mostTries: 500 });
    }),
  ];
}

export function gameOptions(digits: number): ChecksOptions {
  return {
    warmUp: {
      answers: ["0".repeat(digits), ...[0, 3, 6].map((start) => "1234567890".slice(start, start + digits))],
    },
  };
}
