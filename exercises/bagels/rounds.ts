/** Plays rounds of Bagels. The same chance gives the same secret, so one run finds it and later runs use it. */
import type { Chance, Moves, Tester, Turn } from "stepwise/checks";
import { clueMatcher } from "./clue-reader.ts";
import { CLUE_WORDS, cluesFor, WON } from "./clue-rules.ts";
import { DIGITS, everySecret, hasRepeat } from "./digits.ts";
import { secretsTold, tellsAnySecret } from "./secret-reader.ts";

export const MAX_GUESSES = 10;

/** A round of one particular game: its chance, and all that is typed before the round starts. */
export interface Round {
  digits: number;
  chance: Chance;
  earlier: readonly string[];
}

/** The item at this index, going round the list as often as it takes. */
export function cycled<Item>(items: readonly Item[], index: number): Item {
  const item = items[index % items.length];
  if (item === undefined) throw new Error("There is nothing to pick from.");
  return item;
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

const digitsNotIn = (secret: string): string => DIGITS.filter((digit) => !secret.includes(digit)).join("");

/** Guesses that all miss: the secret's digits moved about, repeated, changed one at a time, and left out. */
export function misses(secret: string, count: number, skip = 0): string[] {
  const unused = digitsNotIn(secret);
  const spare = unused.charAt(0);
  const digits = [...secret];
  const all = [
    secret.slice(1) + secret.charAt(0),
    secret.charAt(1) + secret.charAt(0) + secret.slice(2),
    unused.slice(1, 1 + secret.length),
    secret.charAt(1).repeat(secret.length),
    ...digits.map((_, index) => digits.with(index, spare).join("")),
    "0".repeat(secret.length),
    spare.repeat(secret.length - 1) + secret.charAt(0),
    secret.slice(-1) + spare.repeat(secret.length - 2) + secret.slice(-1),
    secret.slice(0, -1) + secret.charAt(0),
    secret.slice(1) + secret.charAt(0),
  ];
  return Array.from({ length: count }, (_, index) => cycled(all, index + skip));
}

/** A guess that earns Bagels. */
export function emptyGuess(secret: string): string {
  return digitsNotIn(secret).charAt(0).repeat(secret.length);
}

export function expectStillPlaying(turn: Turn, made: number, secret?: string, why = ""): void {
  const reason = `That was only guess ${made} of ${MAX_GUESSES} in this round. ${why}`.trim();
  turn.expectQuestion(reason);
  if (secret !== undefined && tellsAnySecret(turn) && secretsTold(turn, secret.length).includes(secret))
    turn.should("ask for another guess", "told the answer", reason);
}

function matcherFor(turn: Turn, guesses: readonly string[]): (clues: string) => boolean {
  return clueMatcher(turn, guesses, tellsAnySecret(turn) || guesses.length === MAX_GUESSES);
}

export function expectClues(turn: Turn, earlier: readonly string[], guess: string, secret: string): void {
  const due = cluesFor(guess, secret);
  if (matcherFor(turn, [...earlier, guess])(due)) return;
  const unsorted = turn.words(CLUE_WORDS).sort().join(" ") === due.toLowerCase();
  const order = unsorted ? " The clues must be in alphabetical order." : "";
  turn.should(`say "${due}"`, undefined, `The secret was ${secret}.${order}`);
}

/** Makes the guesses, checks each reply against the secret, and gives the turn after the last. */
export function* guessAll(start: Turn, guesses: readonly string[], secret: string): Moves<Turn> {
  let turn = start;
  for (const [made, guess] of guesses.entries()) {
    if (made > 0) expectStillPlaying(turn, made, secret);
    turn = yield guess;
    expectClues(turn, guesses.slice(0, made), guess, secret);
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
      // Striding through the list gives more varied guesses than taking its first secret would.
      const guess = cycled(fitting, 37 * (guesses.length + 1));
      const turn = yield guess;
      guesses.push(guess);
      const gives = matcherFor(turn, guesses);
      if (gives(WON)) return guess;
      const verdicts = new Map<string, boolean>();
      fitting = fitting.filter((secret) => {
        const clue = cluesFor(guess, secret);
        if (!verdicts.has(clue)) verdicts.set(clue, gives(clue));
        return verdicts.get(clue);
      });
      if (fitting.length === 0) return turn;
      if (guesses.length === MAX_GUESSES)
        return fitting.find((secret) => secretsTold(turn, round.digits).includes(secret)) ?? turn;
      expectStillPlaying(turn, guesses.length);
    }
  });
  return typeof found === "string" ? found : explainMisfit(t, round, guesses, found);
}

/** For when no secret fits the clues. Losing the same round makes the program tell its secret, which shows why. */
function explainMisfit(t: Tester, round: Round, guesses: readonly string[], last: Turn): never {
  const { digits } = round;
  const rule = `The secret must be ${digits} different digits, picked once at the start of each round.`;
  const ending = playRound(t, round, function* (start) {
    let turn = start;
    for (let made = 0; made <= MAX_GUESSES && turn.asks && (made === 0 || !tellsAnySecret(turn)); made++) {
      turn = yield guesses[made] ?? "9".repeat(digits);
    }
    return turn;
  });
  const [secret] = tellsAnySecret(ending) ? secretsTold(ending, digits) : [];
  if (secret && (secret.length !== digits || hasRepeat(secret)))
    ending.fail(`The secret in this round was ${secret}. ${rule}`);
  if (secret) playRound(t, round, (start) => guessAll(start, guesses, secret));
  if (last.words(CLUE_WORDS).length === 0 && !last.says(WON)) last.should(`give the clues, or say "${WON}"`);
  return last.fail(
    `No secret fits all the clues in this round. ${rule} The clues come in alphabetical order.`,
  );
}
