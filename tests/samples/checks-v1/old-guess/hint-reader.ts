/** Reads what one turn of Guess the Number says about a guess. */
import type { Text, Turn } from "stepwise/checks";

const MISSES = ["too low", "too high"];
export const WON = "you got it";
export const HINTS = [...MISSES, WON];
/** A line such as `Too low: 10 25` or `Too high so far: none`. */
const COLUMN = /too (?:low|high)[a-z ]*:[^a-z\n]*(?:none\W*)?$/gim;

const hintsIn = (text: Text): string[] => HINTS.filter((hint) => text.says(hint));
const affirmed = (text: Text): Text => text.without("you got it wrong").withoutDenied(HINTS);

/** After the score, a sentence such as "Halve it when you are too high" is a farewell. */
function withoutFarewell(text: Text): Text {
  const [game, rest] = [text.before("score is #"), text.after("score is #")];
  const isReply = rest.says(WON) || MISSES.some((hint) => rest.saysAlone(hint));
  return isReply || hintsIn(game).length === 0 ? text : game;
}

/** The hints that are said more often than a recap accounts for, if that recap is there. */
function beyond(text: Text, recap: readonly string[]): string[] {
  const spare = (hint: string): number => text.count(hint) - recap.filter((each) => each === hint).length;
  return HINTS.some((hint) => spare(hint) < 0) ? [] : HINTS.filter((hint) => spare(hint) > 0);
}

/** Whether misses are sorted or counted under two headings. A winning guess under both was called both. */
function hasColumns(turn: Turn, guess: string): boolean {
  const columns = turn.shown.match(COLUMN) ?? [];
  const holdsGuess = (column: string): boolean => column.split(/\D+/).includes(guess);
  return columns.length > 1 && !(turn.says(WON) && columns.every(holdsGuess));
}

/** Ways to tell the reply from what only recalls earlier guesses, the plainest first. */
function* readings(
  turn: Turn,
  reply: Text,
  guesses: readonly number[],
  earlier: readonly string[],
): Generator<string[]> {
  yield hintsIn(reply);
  // A sentence about an earlier guess, or a tally of both kinds of miss.
  const isRecap = (sentence: Text): boolean =>
    hintsIn(sentence).length > 1 ||
    sentence.digits.some((run) => Number(run) !== guesses.at(-1) && guesses.includes(Number(run)));
  yield hintsIn(reply.withoutSentences(isRecap));
  if (hasColumns(turn, String(guesses.at(-1)))) yield beyond(reply, MISSES);
  // A board, in any layout, shows each earlier guess with the hint that it got.
  const shown = turn.whole.digits.map(Number);
  if (!guesses.slice(0, -1).every((guess) => shown.includes(guess))) return;
  yield beyond(reply, earlier);
  yield beyond(reply, [...earlier, ...earlier]);
  yield beyond(affirmed(turn), earlier);
}

/** The one hint that answers the last of these guesses. `earlier` are the hints that the others got. */
export function readHint(turn: Turn, guesses: readonly number[], earlier: readonly string[]): string {
  // A list of guesses may repeat the hint that each one got.
  const text = affirmed(turn.withoutList("your guesses", guesses));
  const reply = turn.asks ? text : withoutFarewell(text);
  for (const [hint, rival] of readings(turn, reply, guesses, earlier)) if (hint && !rival) return hint;
  const [hint, rival] = hintsIn(reply);
  if (!hint) return turn.should('say "too low", "too high" or "you got it"');
  return turn.should("give one hint", `said both "${hint}" and "${rival}"`);
}
