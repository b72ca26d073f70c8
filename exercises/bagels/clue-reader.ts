/**
 * Reads the clues that one turn of Bagels gives.
 *
 * The clue words also turn up in rules, in recaps and as the game's name. This turn holds five of them, and its
 * clues are "Fermi Pico":
 *
 *     Earlier: 456 Bagels
 *     Fermi Pico
 *     (Fermi means the right place. Pico means the wrong place.)
 *
 * No one way of picking out the clues suits every program. So a turn has several readings, each a list of clue
 * words, and it gives the clues if any reading matches them.
 */
import type { Text, Turn } from "stepwise/checks";
import { CLUE_WORDS, WON } from "./clue-rules.ts";
import { beforeSecret } from "./secret-reader.ts";

/** Clue words in lower case, in the order that they were shown. */
type Reading = readonly string[];

/**
 * Reads the reply to the last of the round's guesses once, and gives a test of it for any clues that `cluesFor`
 * writes. `findSecret` tries many clues against one turn.
 */
export function clueMatcher(
  turn: Turn,
  guesses: readonly string[],
  endsRound: boolean,
): (clues: string) => boolean {
  if (turn.without("you got it wrong").says(WON)) {
    // "Fermi Fermi Fermi. You got it!" is a true reply to the right guess. "Pico. You got it!" is true of none.
    const isTrueWin = standaloneClues(turn.before(WON)).every((word) => word === "fermi");
    return (clues) => clues === WON && isTrueWin;
  }
  const readings = readingsOf(turn, guesses, endsRound);
  return (clues) => clues !== WON && readings.some((words) => matches(words, clues.toLowerCase().split(" ")));
}

/** The clue words in sentences that hold nothing else, such as "Fermi Pico". Those are surely meant as clues. */
export function standaloneClues(text: Text): string[] {
  return text.wordsAlone(CLUE_WORDS);
}

function readingsOf(turn: Turn, guesses: readonly string[], endsRound: boolean): Reading[] {
  // A row such as "456 Bagels" may be the reply, or may recall an earlier guess. So the text is read both ways.
  const withAndWithoutRecap = (text: Text): Text[] => [text, text.withoutRecap(guesses, CLUE_WORDS)];
  const replies = withAndWithoutRecap(turn);
  const readings = replies.map((reply) => reply.wordsMeant(CLUE_WORDS));
  if (!endsRound) return readings;
  // A turn leaves out what looks like the usual prompt. At a round's end there is none, and that may be the clues.
  const wholeReplies = withAndWithoutRecap(beforeSecret(turn.whole));
  return [...readings, ...[...replies, ...wholeReplies].flatMap(roundEndReadings)];
}

/** At a round's end the game's name may come up, as in "Pico. The answer was 045. Play Bagels again?". */
function roundEndReadings(reply: Text): Reading[] {
  // The clues usually come before the secret, but a program may give them after it.
  const opening = beforeSecret(reply);
  const text = opening.words(CLUE_WORDS).length > 0 ? opening : reply;
  const words = text.words(CLUE_WORDS);
  const withoutName = text.sentences().filter((sentence) => !namesTheGame(sentence));
  const readings = [words, withoutName.flatMap((sentence) => sentence.words(CLUE_WORDS))];
  // In "No luck: Bagels. Thanks for playing Bagels!" both sentences look like the name, yet one is the clue.
  if (words.length > 0 && words.every((word) => word === "bagels")) readings.push(["bagels"]);
  return readings;
}

/** Whether its only clue word is "Bagels", among other words. */
function namesTheGame(sentence: Text): boolean {
  return sentence.words(CLUE_WORDS).join() === "bagels" && standaloneClues(sentence).length === 0;
}

/**
 * Whether the reading holds these clues in a row, and besides them nothing but the rules. The rules are known by
 * naming all three words, which no clues do. So "fermi" matches "fermi, pico fermi bagels", but not "fermi pico".
 */
function matches(reading: Reading, clues: Reading): boolean {
  return reading.some((_, start) => {
    if (!clues.every((word, offset) => reading[start + offset] === word)) return false;
    const others = reading.toSpliced(start, clues.length);
    return others.length === 0 || CLUE_WORDS.every((word) => others.includes(word));
  });
}
