/** Reads the replies of a first program, which often wraps its key phrase in a story. */
import type { Text, Turn } from "stepwise/checks";

const DENIALS = ["not", "never", "neither", "nor"];

/** Whether the text says the phrase and means it. `You can't come in` does not say `come in`. */
export function affirms(text: Text, phrase: string): boolean {
  const isDenied = (sentence: Text): boolean =>
    sentence.says(phrase) &&
    !DENIALS.reduce((rest, denial) => rest.without(`${denial} ${phrase}`), sentence).says(phrase);
  return text.withoutSentences(isDenied).says(phrase);
}

/** The turn says the phrase, and any other of the replies only to deny it. */
export function expectOnly(turn: Turn, phrase: string, replies: readonly string[]): void {
  turn.expect(
    phrase,
    replies.filter((reply) => affirms(turn, reply)),
  );
}

/** The turn refuses an answer with the phrase, and is not simply the opening over again. */
export function expectRefusal(opening: Turn, turn: Turn, phrase: string): void {
  if (!turn.whole.says(phrase)) turn.expect(phrase);
  if (turn.shown === opening.shown)
    opening.should(`say "${phrase}" only after a wrong answer`, "said it before any answer");
}

/** The number in a sentence such as `You find a big bag of 4 coins`. */
export function coinsFound(text: Text): number | undefined {
  return text.sentences().flatMap((sentence) => sentence.after("you find").values("#"))[0];
}
