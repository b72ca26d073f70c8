/**
 * The readings behind `wordsAlone`, `wordsMeant`, `withoutRecap` and `withoutList`. They are part of the older API,
 * which a released `checks.ts` may call. A game written as a model needs none of them.
 */
import { findPhrase, findWords } from "./phrases.ts";
import { sentencesOf, withoutMatches } from "./pieces.ts";
import type { Token } from "./tokens.ts";

type Tokens = readonly Token[];

export function wordsAlone(tokens: Tokens, wanted: readonly string[]): string[] {
  const isBare = (sentence: Tokens): boolean =>
    wanted.reduce((rest, word) => withoutMatches(rest, findPhrase(rest, word)), sentence).length === 0;
  return sentencesOf(tokens)
    .filter(isBare)
    .flatMap((sentence) => findWords(sentence, wanted));
}

export function wordsMeant(tokens: Tokens, wanted: readonly string[]): string[] {
  const words = findWords(tokens, wanted);
  const namesAll = (some: string[]): boolean => words.every((word) => some.includes(word));
  const alone = wordsAlone(tokens, wanted);
  if (namesAll(alone)) return alone;
  const plain = sentencesOf(tokens).filter((sentence) => findPhrase(sentence, "means").length === 0);
  const unexplained = findWords(plain.flat(), wanted);
  return namesAll(unexplained) ? unexplained : words;
}

/** The sentences, but numbers alone go with what follows on their line, as in `123... Pico`. */
function rowsOf(tokens: Tokens): Tokens[] {
  const rows: Tokens[][] = [];
  let followsNumbers = false;
  for (const sentence of sentencesOf(tokens)) {
    if (followsNumbers && !sentence[0]?.gap.includes("\n")) rows.at(-1)?.push(sentence);
    else rows.push([sentence]);
    followsNumbers = sentence.every((token) => token.isNumber);
  }
  return rows.map((sentences) => sentences.flat());
}

/** Whether the row holds one of these runs of digits, whole or with the digits set apart. */
function holdsAny(row: Tokens, runs: readonly string[]): boolean {
  const digits = row.flatMap((token) => (token.isNumber ? token.text : []));
  const setApart = digits.map((run) => (run.length === 1 ? run : " ")).join("");
  return runs.some((run) => digits.includes(run) || setApart.includes(run));
}

export function withoutRecap(tokens: Tokens, answers: readonly string[], words: readonly string[]): Tokens {
  const recaps = (row: Tokens, some: readonly string[]): boolean =>
    holdsAny(row, some) && findWords(row, words).length > 0;
  const rows = rowsOf(tokens);
  const rest = rows.flatMap((row) => (recaps(row, answers) ? [] : row));
  if (findWords(rest, words).length > 0) return rest;
  return rows.findLast((row) => recaps(row, answers.slice(-1))) ?? rest;
}

/** `items` are the indexes of the list's numbers. */
export function withoutList(tokens: Tokens, heading: string, items: readonly number[]): Tokens {
  const [first, second, last] = [items[0], items[1], items.at(-1)];
  if (first === undefined || second === undefined || last === undefined) return tokens;
  if (tokens.slice(first, second).every((token) => token.isNumber)) return tokens;
  const lineBreaks = tokens.flatMap((token, at) => (token.gap.includes("\n") ? at : []));
  const headingEnd = findPhrase(tokens, heading).findLast(({ end }) => end <= first)?.end ?? first;
  const lineStart = Math.max(lineBreaks.findLast((at) => at <= first) ?? 0, headingEnd);
  const lineEnd = lineBreaks.find((at) => at > last) ?? tokens.length;
  return tokens.toSpliced(lineStart, lineEnd - lineStart);
}
