import { wordsIn } from "../../../core/base/words.ts";
import { type Deck, findByText, keyOf } from "../../../core/plans/cards/deck.ts";
import type { Completion } from "../outliner/outline.ts";
import { askingIn, type Piece, piecesOf } from "./pieces.ts";

const MOST = 8;

/** The pieces that have a word starting with each word typed. Those that start as the text does come first. */
function matching(pieces: readonly Piece[], typed: string): Piece[] {
  const key = keyOf(typed);
  const found = pieces.filter(({ text }) =>
    wordsIn(typed).every((part) => wordsIn(text).some((word) => word.startsWith(part))),
  );
  const rank = ({ text }: Piece): number => (keyOf(text).startsWith(key) ? 0 : 1);
  return found.sort((one, other) => rank(one) - rank(other));
}

/** The ways to finish what has been typed in a step. */
export function completionsOf(text: string, deck: Deck): Completion[] {
  const { big, small, forms, questions } = piecesOf(deck);
  const asking = askingIn(text);
  if (!asking) {
    if (keyOf(text) === "") return [];
    const found = matching([...forms, ...big, ...small], text);
    // A whole card needs no more, but "Repeat" may go on.
    return findByText([...big, ...small], text)
      ? []
      : found.filter((piece) => keyOf(piece.text) !== keyOf(text)).slice(0, MOST);
  }
  const { kind, lead, last, link } = asking;
  const asked = questions.filter((piece) => piece.kind === "question");
  const whole = asked.find((question) => `${keyOf(last)} `.startsWith(`${keyOf(question.text)} `));
  if (!whole)
    return matching(asked, last)
      .slice(0, MOST)
      .map((question) => ({ text: lead + question.text, kind }));
  const begun = keyOf(last).slice(keyOf(whole.text).length).trim();
  if (begun === "" && !text.endsWith(" ")) return [];
  return (link ? [link] : ["and", "or"])
    .filter((word) => word.startsWith(begun))
    .map((word) => ({ text: `${lead}${whole.text} ${word} `, kind }));
}
