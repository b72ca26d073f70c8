/** Reads what one turn of Bagels says about a guess. */
import type { Text, Turn } from "stepwise/checks";

export const CLUE_WORDS = ["pico", "fermi", "bagels"];
export const WON = "You got it";
const REVEAL = "answer was";

/** A check asks for a million clues, and only a few differ. */
const written: string[] = [];

/** The clues that a guess earns, as the task writes them. */
export function cluesFor(guess: string, secret: string): string {
  if (guess === secret) return WON;
  let fermis = 0;
  let picos = 0;
  for (let index = 0; index < guess.length; index++) {
    if (guess[index] === secret[index]) fermis++;
    else if (secret.includes(guess.charAt(index))) picos++;
  }
  const key = fermis * 100 + picos;
  written[key] ??= ("Fermi ".repeat(fermis) + "Pico ".repeat(picos)).trim() || "Bagels";
  return written[key];
}

/** The clue words of sentences that hold nothing else. Nobody writes rules or a farewell that way. */
export function bareClues(text: Text): string[] {
  return text.wordsAlone(CLUE_WORDS);
}

/** The turn without "your answer was", which repeats a guess and gives nothing away. */
export function withoutEcho(text: Text): Text {
  return text.without(`your ${REVEAL}`);
}

/** The secrets that follow "answer was", whose digits may be set apart. */
export function revealed(text: Text, length: number): string[] {
  const rest = text.after(REVEAL);
  if (rest.isEmpty) return [];
  let digits = "";
  for (const run of rest.digits) if (digits.length < length) digits += run;
  // Another number may come first, as in "the answer was the 3-digit number 365".
  const whole = rest.sentences()[0]?.digits.find((run) => run.length === length);
  return [digits.length > length ? (whole ?? digits) : digits, ...revealed(rest, length)];
}

export function tellsAnswer(text: Text): boolean {
  return text.says(`${REVEAL} #`);
}

/** Whether "answer was" is followed at once by this secret, whole or set apart. */
export function tells(text: Text, secret: string): boolean {
  return [secret, [...secret].join(" ")].some((digits) => text.says(`${REVEAL} ${digits}`));
}

/** No clue holds all three words, so where all three are left over, the rules were told again. */
function holdsClue(words: readonly string[], clue: readonly string[]): boolean {
  return words.some((_, start) => {
    const rest = words.toSpliced(start, clue.length);
    const isRules = rest.length === 0 || CLUE_WORDS.every((word) => rest.includes(word));
    return isRules && clue.every((word, offset) => words[start + offset] === word);
  });
}

/** At a round's end the game's name may come up, as in "Play Bagels again?". */
function withoutName(text: Text): string[] {
  return text.sentences().flatMap((sentence) => {
    const words = sentence.words(CLUE_WORDS);
    return words.join() === "bagels" && bareClues(sentence).length === 0 ? [] : words;
  });
}

/** At a round's end, where the clues may be followed by anything. */
function lastReadings(reply: Text): string[][] {
  const early = reply.before(`${REVEAL} #`);
  const text = early.words(CLUE_WORDS).length > 0 ? early : reply;
  const words = text.words(CLUE_WORDS);
  const isAllBagels = words.length > 0 && words.every((word) => word === "bagels");
  return [words, withoutName(text), isAllBagels ? ["bagels"] : []];
}

/** A test of whether the turn gives the last of the round's guesses a clue, as `cluesFor` writes it. */
export function clueTest(
  turn: Turn,
  guesses: readonly string[],
  endsRound: boolean,
): (clue: string) => boolean {
  const won = turn.without("you got it wrong").says(WON);
  const replies = [turn, turn.withoutRecap(guesses, CLUE_WORDS)];
  const readings = replies.map((reply) => reply.wordsMeant(CLUE_WORDS));
  // The question that ends a round is not the standing prompt, so the clue must not be taken for that.
  if (endsRound) {
    const early = turn.whole.before(`${REVEAL} #`);
    readings.push(...[...replies, early, early.withoutRecap(guesses, CLUE_WORDS)].flatMap(lastReadings));
  }
  const winsCleanly = won && bareClues(turn.before(WON)).every((word) => word === "fermi");
  return (clue) => {
    if (clue === WON || won) return clue === WON && winsCleanly;
    return readings.some((words) => holdsClue(words, clue.toLowerCase().split(" ")));
  };
}
