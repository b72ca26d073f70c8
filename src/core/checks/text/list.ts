/** Finds a list of numbers in any layout: on one line or many, numbered, labelled, or in a table. */
import { isClose } from "../../base/close.ts";
import { defined } from "../../base/defined.ts";
import { findPhrase, type Match } from "./phrases.ts";
import { singular } from "./plurals.ts";
import { countSteps } from "./reading.ts";
import type { Token } from "./tokens.ts";
import { numberAt } from "./values.ts";

/** An item may take up this many numbers, as in `Guess 2 of 7 (1-100): 25`. */
const MOST_NUMBERS_PER_ITEM = 5;
const STEPS_FOR_A_SEPARATOR = 10;
const LINKING_WORDS = ["and", "then", "finally", "last", "lastly", "the", "winner", "winning"];
const BROKEN_ITEMS = ["nan", "undefined", "null"];

/** How the text from one item to the next looks, whatever its numbers are. */
function separator(tokens: readonly Token[], from: number, to: number): string {
  countSteps((to - from) * STEPS_FOR_A_SEPARATOR);
  const parts = tokens
    .slice(from + 1, to + 1)
    .map((token) => token.gap + (token.isNumber ? "#" : token.text));
  return parts.join("").replace(/[^\S\n]/g, "");
}

function wordsBetween(tokens: readonly Token[], from: number, to: number): string[] {
  return tokens.slice(from + 1, to).flatMap((token) => (token.isNumber ? [] : token.text));
}

function isFollowedByWord(tokens: readonly Token[], index: number): boolean {
  const next = tokens[index + 1];
  return next !== undefined && !next.isNumber && next.sentence === tokens[index]?.sentence;
}

function neighbours(items: readonly number[]): [from: number, to: number][] {
  return items.slice(1).map((item, index) => [defined(items[index], "the item before"), item]);
}

/** Whether the last number belongs to a later sentence, as in `50, 25. The number was 42`. */
function endsOutsideList(tokens: readonly Token[], items: readonly number[]): boolean {
  const gaps = neighbours(items).map((pair) => wordsBetween(tokens, ...pair));
  const last = gaps.pop()?.filter((word) => !LINKING_WORDS.includes(word)) ?? [];
  const most = Math.max(...gaps.map((gap) => gap.length));
  return gaps.length > 0 && last.length > (most === 0 ? 0 : most + 2);
}

/** Whether the list goes on past either end, in the same layout. */
function hasMoreItems(
  tokens: readonly Token[],
  items: readonly number[],
  before?: number,
  after?: number,
): boolean {
  const [first, last] = [items[0], items.at(-1)];
  if (first === undefined || last === undefined) return false;
  const separators = neighbours(items).map((pair) => separator(tokens, ...pair));
  if (before !== undefined && separators.includes(separator(tokens, before, first))) return true;
  if (after === undefined || !separators.includes(separator(tokens, last, after))) return false;
  // `3 guesses in all` under a column of numbers is a remark.
  return !isFollowedByWord(tokens, after) || isFollowedByWord(tokens, first);
}

/** The indexes of the tokens, from `start` on, that list exactly these values in order. */
function findList(tokens: readonly Token[], start: number, values: readonly number[]): number[] | undefined {
  countSteps(tokens.length * MOST_NUMBERS_PER_ITEM);
  if (tokens.slice(start).some((token) => BROKEN_ITEMS.includes(token.text))) return undefined;
  // `50,100` may be two items, so commas and points are taken as part of a number only where the list needs them.
  const readsWhole = values.some((value) => !Number.isInteger(value) || Math.abs(value) >= 1000);
  const numbers = tokens.flatMap((token, index) =>
    token.isNumber && index >= start && (!readsWhole || numberAt(tokens, index)) ? index : [],
  );
  const written = numbers.map((index) =>
    Math.abs(Number(readsWhole ? numberAt(tokens, index)?.value : tokens[index]?.text)),
  );

  for (let first = 0; first < numbers.length; first++) {
    for (let stride = 1; stride <= MOST_NUMBERS_PER_ITEM; stride++) {
      const startsList = (from: number): boolean =>
        values.every((value, index) =>
          isClose(written[from + index * stride] ?? Number.NaN, Math.abs(value)),
        );
      if (!startsList(first)) continue;
      // `50 50 25 25` lists each item twice. That is the program's mistake, and not a layout with two numbers an item.
      if (stride > 1 && (startsList(first + 1) || startsList(first - 1))) continue;
      const items = values.map((_, index) => defined(numbers[first + index * stride], "a list's item"));
      const [before, after] = [numbers[first - stride], numbers[first + values.length * stride]];
      if (hasMoreItems(tokens, items, before, after)) break;
      if (!endsOutsideList(tokens, items)) return items;
    }
  }
  return undefined;
}

/** Like `findList`, for the list that goes with a heading. A list of one may have its heading in the singular. */
export function findHeadedList(
  tokens: readonly Token[],
  heading: string,
  values: readonly number[],
): number[] | undefined {
  const under = ({ start, end }: Match): number[] | undefined => {
    const sentenceStart = tokens.findIndex((token) => token.sentence === tokens[start]?.sentence);
    return findList(tokens, end, values) ?? findList(tokens, sentenceStart, values);
  };
  const [first] = findPhrase(tokens, heading);
  if (first || values.length !== 1) return first && under(first);
  const [single] = findPhrase(tokens, heading.replace(/\p{L}{3,}/gu, singular));
  return single && under(single);
}
