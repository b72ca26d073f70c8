/** Plays rounds of Bagels: one to learn the secret that goes with a chance, and others that know it. */
import type { Chance, Moves, Tester, Turn } from "stepwise/checks";
import { CLUE_WORDS, cluesFor, clueTest, revealed, tellsAnswer, WON } from "./clue-reader.ts";
import { DIGITS, everySecret, hasRepeat } from "./digits.ts";

export const MAX_GUESSES = 10;

/** A round of one particular game: its chance, and all that is typed before the round starts. */
export interface Round {
  digits: number;
  chance: Chance;
  earlier: readonly string[];
}

export function playRound<Result>(
  t: Tester,
  { chance, earlier }: Round,
  moves: (start: Turn) => Moves<Result>,
): Result {
  return t.play(
    function* (opening) {
      let turn = opening;
      for (const answer of earlier) turn = yield answer;
      turn.expectQuestion(earlier.length > 0 ? "An answer that starts with y or Y starts a new round." : "");
      return yield* moves(turn);
    },
    { chance },
  );
}

/** Guesses that all miss: the secret's digits moved about, repeated, changed one at a time, and left out. */
export function misses(secret: string, count: number, skip = 0): string[] {
  const [spare = "", ...others] = DIGITS.filter((digit) => !secret.includes(digit));
  const digits = [...secret];
  const all = [
    secret.slice(1) + secret.charAt(0),
    secret.charAt(1) + secret.charAt(0) + secret.slice(2),
    others.slice(0, secret.length).join(""),
    secret.charAt(1).repeat(secret.length),
    ...digits.map((_, index) => digits.with(index, spare).join("")),
    "0".repeat(secret.length),
    spare.repeat(secret.length - 1) + secret.charAt(0),
    secret.slice(-1) + spare.repeat(secret.length - 2) + secret.slice(-1),
    secret.slice(0, -1) + secret.charAt(0),
    secret.slice(1) + secret.charAt(0),
  ];
  return Array.from({ length: count }, (_, index) => all[(index + skip) % all.length] ?? "");
}

/** A guess that earns nothing. */
export function emptyGuess(secret: string): string {
  return (DIGITS.find((digit) => !secret.includes(digit)) ?? "").repeat(secret.length);
}

export function expectStillPlaying(turn: Turn, made: number, secret?: string, why = ""): void {
  const reason = `That was only guess ${made} of ${MAX_GUESSES} in this round. ${why}`.trim();
  turn.expectQuestion(reason);
  const told = secret === undefined ? [] : revealed(turn, secret.length);
  if (tellsAnswer(turn) && told.includes(secret ?? ""))
    turn.should("ask for another guess", "told the answer", reason);
}

export function expectClues(turn: Turn, guesses: readonly string[], secret: string): void {
  const due = cluesFor(guesses.at(-1) ?? "", secret);
  if (clueTest(turn, guesses, tellsAnswer(turn) || guesses.length === MAX_GUESSES)(due)) return;
  const unsorted = turn.words(CLUE_WORDS).sort().join(" ") === due.toLowerCase();
  const order = unsorted ? " The clues must be in alphabetical order." : "";
  turn.should(`say "${due}"`, undefined, `The secret was ${secret}.${order}`);
}

/** Makes the guesses, holding each reply to the secret, and gives the turn after the last. */
export function* guessAll(start: Turn, guesses: readonly string[], secret: string): Moves<Turn> {
  let turn = start;
  for (const [made, guess] of guesses.entries()) {
    if (made > 0) expectStillPlaying(turn, made, secret);
    turn = yield guess;
    expectClues(turn, guesses.slice(0, made + 1), secret);
  }
  return turn;
}

const secrets = new Map<number, string[]>();

/** Keeps the secrets that fit the clues so far, and guesses one of them, until it wins. */
export function findSecret(t: Tester, round: Round): string {
  const guesses: string[] = [];
  const all = secrets.get(round.digits) ?? everySecret(round.digits);
  secrets.set(round.digits, all);
  const found = playRound(t, round, function* (): Moves<string | Turn> {
    for (let fitting = all; ; ) {
      // Not the first that fits: stepping through the list spreads the guesses out.
      const guess = fitting[(37 * (guesses.length + 1)) % fitting.length] ?? "";
      const turn = yield guess;
      guesses.push(guess);
      const gives = clueTest(turn, guesses, tellsAnswer(turn) || guesses.length === MAX_GUESSES);
      if (gives(WON)) return guess;
      const verdicts = new Map<string, boolean>();
      fitting = fitting.filter((secret) => {
        const clue = cluesFor(guess, secret);
        if (!verdicts.has(clue)) verdicts.set(clue, gives(clue));
        return verdicts.get(clue);
      });
      if (fitting.length === 0) return turn;
      if (guesses.length === MAX_GUESSES)
        return fitting.find((secret) => revealed(turn, round.digits).includes(secret)) ?? turn;
      expectStillPlaying(turn, guesses.length);
    }
  });
  return typeof found === "string" ? found : explainMisfit(t, round, guesses, found);
}

/** No secret fits. Losing the same round makes the program tell its own, which shows what went wrong. */
function explainMisfit(t: Tester, round: Round, guesses: readonly string[], last: Turn): never {
  const { digits } = round;
  const rule = `The secret must be ${digits} different digits, picked once at the start of each round.`;
  const ending = playRound(t, round, function* (start) {
    let turn = start;
    for (let made = 0; made <= MAX_GUESSES && turn.asks && (made === 0 || !tellsAnswer(turn)); made++) {
      turn = yield guesses[made] ?? "9".repeat(digits);
    }
    return turn;
  });
  const [secret] = tellsAnswer(ending) ? revealed(ending, digits) : [];
  if (secret && (secret.length !== digits || hasRepeat(secret)))
    ending.fail(`The secret in this round was ${secret}. ${rule}`);
  if (secret) playRound(t, round, (start) => guessAll(start, guesses, secret));
  if (last.words(CLUE_WORDS).length === 0 && !last.says(WON)) last.should(`give the clues, or say "${WON}"`);
  return last.fail(
    `No secret fits all the clues in this round. ${rule} The clues come in alphabetical order.`,
  );
}
