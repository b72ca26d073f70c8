/** The one place that decides what a number in printed text is: its sign, its thousands and its decimals. */

export interface WrittenNumber {
  start: number;
  end: number;
  value: number;
  /** Its digits and its point, as in `1200.50`. */
  digits: string;
  /** The less likely of two readings. `1,200` is one number, but it might also be a list of 1 and 200. */
  isSecondReading: boolean;
}

/** The dash in `-3`, `-$3` or `$-3`, but not in `5-3`, `x-3` or `--3--`. */
const MINUS = /(?<![\p{L}\d)\-−])[-−](?!\p{Sc}?[\d.]+-+(?!\d))\p{Sc}?/u;
/** `1.2.3` is three numbers. */
const DECIMALS = /(?:(?<!\d\.\d{1,20})\.\d+(?!\.?\d))?/u;
/** `50,25,100` is a list, since thousands come in threes all the way. `50,1,000` is a list of two. */
const GROUPED = /(?<!\d[,.])[1-9]\d{0,2}(?:,\d{3})+(?!,?\d)|[1-9]\d{0,2}(?:,0\d\d)+(?!\d)/u;
/** `.5`, unless that point ends a sentence. */
const FRACTION = /(?<![\p{L}\d.)])\.\d+/u;
const UNSIGNED = `(?:${GROUPED.source}|\\d+)${DECIMALS.source}(?:e[-+]\\d+)?|${FRACTION.source}`;
export const NUMBER = new RegExp(`(${MINUS.source})?(${UNSIGNED})`, "gu");
/** More than this, as in `100,101,102,103,104`, is more likely a list. */
const MOST_GROUPS = 4;

function reading(sign: string, written: string, start: number, isSecondReading: boolean): WrittenNumber {
  const digits = written.replaceAll(",", "");
  const value = sign ? 0 - Number(digits) : Number(digits);
  return { start, end: start + sign.length + written.length, value, digits, isSecondReading };
}

/** Every number in the text, by where it starts. */
export function findNumbers(text: string): WrittenNumber[] {
  return Array.from(text.matchAll(NUMBER)).flatMap(({ 1: sign = "", 2: written = "", index }) => {
    const groups = written.split(",");
    // An amount of money is no list, and no item of a list starts with a zero.
    if (groups.length === 1 || /\p{Sc}/u.test((text[index - 1] ?? "") + sign) || written.includes(",0"))
      return reading(sign, written, index, false);
    const isList = groups.length > MOST_GROUPS;
    let start = index;
    const items = groups.map((group, at) => {
      const item = reading(at === 0 ? sign : "", group, start, !isList);
      start = item.end + 1;
      return item;
    });
    return [reading(sign, written, index, isList), ...items];
  });
}

export function decimalPlaces({ digits }: Pick<WrittenNumber, "digits">): number {
  return /\.(\d+)/.exec(digits)?.[1]?.length ?? 0;
}
