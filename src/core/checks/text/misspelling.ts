/** Points out the word that kept a phrase from being found, as in `to low`. */
import { slipsBetween } from "../../base/spelling.ts";
import { findPhrase } from "./phrases.ts";
import { isSameWord } from "./plurals.ts";
import { countSteps } from "./reading.ts";
import { type Token, tokenise } from "./tokens.ts";

/** A shorter phrase is one letter away from too many real words. */
const FEWEST_LETTERS = 5;
const LETTERS_FOR_TWO_SLIPS = 8;
const STEPS_FOR_A_COMPARISON = 5;

const wordsOf = (tokens: readonly Token[]): Token[] => tokens.filter(({ isNumber }) => !isNumber);

/** A letter is missing, extra or wrong, or two have changed places. */
function isSlip(written: string, due: string): boolean {
  // `invalid` is no slip for `valid`, nor `night` for `right`.
  if (written[0] !== due[0] || Math.min(written.length, due.length) < 2) return false;
  if (Math.abs(written.length - due.length) > 2) return false;
  return slipsBetween(written, due) <= (due.length < LETTERS_FOR_TWO_SLIPS ? 1 : 2);
}

function slipIn(words: readonly Token[], phrase: string): { written: string; due: string } | undefined {
  const wanted = wordsOf(tokenise(phrase)).map(({ text }) => text);
  if (wanted.join("").length < FEWEST_LETTERS) return undefined;
  countSteps(words.length * wanted.length * STEPS_FOR_A_COMPARISON);
  const hasCount = /[#\d]/.test(phrase);
  let slip: { written: string; due: string } | undefined;
  for (let start = 0; start + wanted.length <= words.length; start++) {
    if (words[start]?.sentence !== words[start + wanted.length - 1]?.sentence) continue;
    const [first, second] = wanted.flatMap((due, at) => {
      const written = words[start + at]?.text ?? "";
      return written === due || (hasCount && isSameWord(written, due)) ? [] : { written, due };
    });
    // The words are all there, so it was not their spelling that was wrong.
    if (!first) return undefined;
    if (!second && isSlip(first.written, first.due)) slip ??= first;
  }
  return slip;
}

/**
 * A sentence about one of the phrases that the tokens say but for a slip in one word, or else "". `rivals` are other
 * replies that the program may give, which are never taken for slips.
 */
export function misspelling(
  tokens: readonly Token[],
  phrases: readonly string[],
  rivals: readonly string[] = [],
): string {
  if (phrases.some((phrase) => findPhrase(tokens, phrase).length > 0)) return "";
  const meant = new Set(rivals.flatMap((rival) => tokenise(rival).map(({ text }) => text)));
  const words = wordsOf(tokens);
  const slip = phrases.map((phrase) => slipIn(words, phrase)).find((one) => one && !meant.has(one.written));
  return slip ? `Check the spelling: it has "${slip.written}" where "${slip.due}" is needed.` : "";
}
