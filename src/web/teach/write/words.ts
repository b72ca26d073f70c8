/** Converts between the words that a teacher picks in printed output and the phrases that a case stores. */
import type { CaseTurn } from "../../../core/checks/cases/case.ts";
import { NUMBER } from "../../../core/checks/text/numbers.ts";
import { UNSPACED } from "../../../core/checks/text/tokens.ts";

export interface Word {
  text: string;
  start: number;
  end: number;
}

const LETTER = `(?:(?!${UNSPACED.source})[\\p{L}\\p{M}\\p{N}])`;
/** One pickable word: `-$2.50`, `B+` and `don't` are each one, and so is each character of Chinese. */
const WORD = new RegExp(
  [
    `${NUMBER.source}(?!${LETTER})`,
    `\\p{Lu}[+-](?![\\p{L}\\p{N}+-])`,
    `${UNSPACED.source}\\p{M}*`,
    `${LETTER}+(?:['’]\\p{L}+)*`,
  ].join("|"),
  "gu",
);

/** What may stand inside a phrase, as in `too high`, `3 < 5` and `3:05`. */
const JOINS = /^([ <>=≤≥]*|[:/-])$/;

export function wordsIn(text: string): Word[] {
  return [...text.matchAll(WORD)].map(({ 0: word, index }) => ({
    text: word,
    start: index,
    end: index + word.length,
  }));
}

/** Picked words that are side by side make one phrase. */
export function phrasesOf(shown: string, picked: readonly number[]): string[] {
  const spans: { start: number; end: number }[] = [];
  for (const [index, { start, end }] of wordsIn(shown).entries()) {
    if (!picked.includes(index)) continue;
    const last = spans.at(-1);
    if (last && JOINS.test(shown.slice(last.end, start))) last.end = end;
    else spans.push({ start, end });
  }
  return spans.map(({ start, end }) => shown.slice(start, end));
}

/** For each phrase, the indexes of its words in the text, or none where it is not there. */
export function findPhrases(shown: string, phrases: readonly string[]): number[][] {
  const lowered = (text: string): string[] => wordsIn(text).map((word) => word.text.toLowerCase());
  const words = lowered(shown);
  let from = 0;
  return phrases.map(lowered).map((wanted) => {
    const isAt = (at: number): boolean => wanted.every((word, offset) => words[at + offset] === word);
    const later = words.findIndex((_, at) => at >= from && isAt(at));
    const start = later >= 0 ? later : words.findIndex((_, at) => isAt(at));
    if (start < 0) return [];
    from = start + wanted.length;
    return wanted.map((_, offset) => start + offset);
  });
}

/** When every case prints the same sentence, suggests only the words that vary: of `Hello, Ada` and `Hello, Bo`, the name. */
export function narrowSuggestion(turn: CaseTurn, others: readonly string[]): CaseTurn {
  const { shown = "", says } = turn;
  if (!says || others.some((other) => other.replace(WORD, "w") !== shown.replace(WORD, "w"))) return turn;
  const [words, rivals] = [wordsIn(shown), others.map(wordsIn)];
  const varying = findPhrases(shown, says)
    .flat()
    .filter((index) => rivals.some((rival) => rival[index]?.text !== words[index]?.text));
  return varying.length > 0 ? { ...turn, says: phrasesOf(shown, varying) } : turn;
}

/** A newly recorded turn, which has the suggested words, with as much of the teacher's choice as still holds. */
export function keepChoice(turn: CaseTurn, lines: string[], choice: CaseTurn | null | undefined): CaseTurn {
  if (!choice) return turn;
  const { says: suggested = [], lines: _, ...rest } = turn;
  const { says = [], anyOrder } = choice;
  const shown = turn.shown ?? "";
  if (choice.lines) return lines.length > 0 ? { ...rest, lines } : turn;
  const wantsNothing = choice.says?.length === 0 && choice.answer === turn.answer;
  if (wantsNothing || choice.shown === turn.shown) return { ...rest, says: choice.says, anyOrder };
  const found = findPhrases(shown, says);
  const isWhole = found.every((words) => words.length > 0);
  const loneWords = wordsIn(says.join(" ")).map(({ text }) => text);
  const surviving = (isWhole ? found : findPhrases(shown, loneWords)).flat();
  if (surviving.length === 0) return turn;
  // A chosen word that has gone, such as an old total, has probably turned into one that is now suggested.
  const picked = isWhole ? surviving : [...surviving, ...findPhrases(shown, suggested).flat()];
  return { ...rest, says: phrasesOf(shown, picked), anyOrder };
}
