/**
 * A program that prints every number says the right one too. A right program may also print many, as its working,
 * but then its answer stands out: it is worded differently, or it comes last.
 */
import { groupBy } from "../../base/collections.ts";
import { findNumbers, type WrittenNumber } from "../text/numbers.ts";
import { countCharacters } from "../text/reading.ts";

/** How many different numbers a program may print beyond the solution's, in one wording and in all. */
const SPARE = { alike: 10, inAll: 250 };

interface Printed extends WrittenNumber {
  /** The text on either side, as far as the next numbers. */
  wording: string;
}

function numbersIn(text: string): Printed[] {
  const numbers = findNumbers(text).filter(({ isSecondReading }) => !isSecondReading);
  return numbers.map((one, at) => ({
    ...one,
    wording: `${text.slice(numbers[at - 1]?.end ?? 0, one.start)}#${text.slice(one.end, numbers[at + 1]?.start)}`,
  }));
}

const variety = (numbers: readonly Printed[]): number => new Set(numbers.map(({ value }) => value)).size;

/** The first of `0 1 2 3` has nothing before it, and so another wording, but it is one of them. */
function withItsStart(row: readonly Printed[], all: readonly Printed[]): readonly Printed[] {
  const [first, second] = row;
  const before = first && all[all.indexOf(first) - 1];
  return before && second && first.value - before.value === second.value - first.value
    ? [before, ...row]
    : row;
}

/**
 * The text without the numbers that are only there in a crowd. `solution` is what the solution showed in that turn.
 * Where the case does not record that, any table might be due, so only a flood counts as a crowd.
 */
export function withoutPadding(shown: string, phrases: readonly string[], solution?: string): string {
  countCharacters(shown);
  const all = numbersIn(shown);
  const due = Math.max(...[solution ?? "", phrases.join("\n")].map((text) => numbersIn(text).length));
  const mostAlike = due + (solution === undefined ? SPARE.inAll : SPARE.alike);
  const rows = [...groupBy(all, ({ wording }) => wording).values()].filter((row) => variety(row) > mostAlike);
  const inRows = new Set(rows.flatMap((row) => withItsStart(row, all)));
  const isFlood = variety(all.filter((one) => !inRows.has(one))) > due + SPARE.inAll;
  const crowd = all.slice(0, -due).filter((one) => isFlood || inRows.has(one));
  const starts = [0, ...crowd.map(({ end }) => end)];
  return starts.map((start, at) => shown.slice(start, crowd[at]?.start)).join("…");
}
