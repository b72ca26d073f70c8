/**
 * `Text` reads `-2.50` as the tokens 2 and 50, but a case compares numbers by value. So each number is first swapped
 * for a label, a whole number that equal values share: `-2.5` and `-2.50` both become 101.
 */
import { isClose } from "./close.ts";

/** The dash in `-3` or `-$3`, but not in `5-3`, `x-3` or `--3--`. */
const MINUS = /((?<![\p{L}\d)\-−])[-−]\p{Sc}?(?![\d.]+-+(?!\d)))?/u;
/** `1,000.5`; `12.5` or `1e+21`; and `.5`, unless that point ends a sentence. */
const DIGITS = /(\d{1,3}(?:,\d{3})+(?!\d)(?:\.\d+)?|\d+(?:\.\d+)?(?:e[-+]\d+)?|(?<![\p{L}\d.)])\.\d+)/u;
const NUMBER = new RegExp(MINUS.source + DIGITS.source, "gu");
/** For a number that no phrase has. The others count up from here, clear of words such as "ten". */
const OTHER_LABEL = 100;

/** How a phrase's `100,200` is read: as one number, or as a list of two. */
export type Commas = "thousands" | "list";

/** A leading zero, as in `3:05`, must be matched exactly. */
function isSame(wanted: string, written: string): boolean {
  return /^0\d/.test(wanted) ? wanted === written : isClose(Number(wanted), Number(written));
}

/** `isWhole` is given a number without its commas, and says false if they part a list. */
function swapNumbers(
  text: string,
  swap: (number: string) => string,
  isWhole: (number: string) => boolean,
): string {
  return text.replace(NUMBER, (_, minus: string | undefined, digits: string) => {
    const written = (minus ? "-" : "") + digits;
    const whole = written.replaceAll(",", "");
    // No item of a list starts with a zero, so `1,000` is always one number.
    return isWhole(whole) || written.includes(",0") ? swap(whole) : written.split(",").map(swap).join(",");
  });
}

export function labelNumbers(
  shown: string,
  phrases: readonly string[],
  commas: Commas,
): { shown: string; phrases: string[] } {
  const wanted: string[] = [];
  const indexOf = (number: string): number => wanted.findIndex((one) => isSame(one, number));
  const isWanted = (number: string): boolean => indexOf(number) >= 0;
  const labelOf = (number: string): string => ` ${OTHER_LABEL + 1 + indexOf(number)} `;
  function addAndLabel(number: string): string {
    if (!isWanted(number)) wanted.push(number);
    return labelOf(number);
  }
  const labelled = phrases.map((phrase) => swapNumbers(phrase, addAndLabel, () => commas === "thousands"));
  return { phrases: labelled, shown: swapNumbers(shown, labelOf, isWanted) };
}
