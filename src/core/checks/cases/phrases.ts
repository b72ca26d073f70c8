/** Finds a teacher's phrases in printed text. Words are read as `Text` reads them, and a number by its whole value. */
import { Text } from "../text/text.ts";
import { tokenise } from "../text/tokens.ts";
import { isClose } from "./close.ts";

/** A dash is a minus sign when it touches the number, and is no hyphen, range or decoration. */
const SIGN = /((?<![\p{L}\d)\-−])[-−]\p{Sc}?(?![\d.]+-+(?!\d)))?/u.source;
const DIGITS = /(\d{1,3}(?:,\d{3})+(?!\d)(?:\.\d+)?|\d+(?:\.\d+)?(?:e[-+]\d+)?|(?<![\p{L}\d.)])\.\d+)/u
  .source;
const NUMBER = new RegExp(SIGN + DIGITS, "gu");
/** A comparison, or the sign on a grade such as B+, changes what is said. */
const MARK =
  /(?<=[\p{L}\d] ?)(?:[<>]=?|[≤≥])(?= ?-?[\p{L}\d])|(?<=(?<![\p{L}\d])\p{Lu})[+-](?![\p{L}\d+-])/gu;
const MARK_WORDS: Record<string, string> = {
  "<": "less than",
  ">": "greater than",
  "<=": "at most",
  "≤": "at most",
  ">=": "at least",
  "≥": "at least",
  "+": "plus",
  "-": "minus",
};
/** Each wanted number is swapped for a label: one token, and above any that is read from a word such as "ten". */
const FIRST_LABEL = 100;

/** Each number in the text. `100,200` is one, unless `isOne` says that it is a list. */
function withNumbers(
  text: string,
  swap: (written: string) => string,
  isOne: (written: string) => boolean,
): string {
  return text.replace(NUMBER, (_, minus: string | undefined, digits: string) => {
    const written = (minus ? "-" : "") + digits;
    const whole = written.replaceAll(",", "");
    return (isOne(whole) || written.includes(",0") ? [whole] : written.split(",")).map(swap).join(",");
  });
}

/** The zero in `3:05` is part of what is said. */
function isSame(wanted: string, written: string): boolean {
  return /^0\d/.test(wanted) ? wanted === written : isClose(Number(wanted), Number(written));
}

function plain(text: string): string {
  // biome-ignore lint/suspicious/noControlCharactersInRegex: terminal colours start with the escape character
  return text.replace(/\u001b\[[0-9;?]*[A-Za-z]|#/g, " ");
}

function saysWords(shown: string, phrases: readonly string[], groupsDigits: boolean): boolean {
  const wanted: string[] = [];
  const indexOf = (written: string): number => wanted.findIndex((one) => isSame(one, written));
  const label = (written: string): string => ` ${FIRST_LABEL + 1 + indexOf(written)} `;
  const learn = (written: string): string => {
    if (indexOf(written) < 0) wanted.push(written);
    return label(written);
  };
  const marksMatter = phrases.some((phrase) => phrase.match(MARK) || /(?<![\p{L}\d])\p{Lu}$/u.test(phrase));
  const marked = (text: string): string =>
    marksMatter ? plain(text).replace(MARK, (mark) => ` ${MARK_WORDS[mark]} `) : plain(text);
  const labelled = phrases.map((phrase) => withNumbers(marked(phrase), learn, () => groupsDigits));
  let rest = new Text(tokenise(withNumbers(marked(shown), label, (whole) => indexOf(whole) >= 0)));

  return labelled.every((phrase) => {
    const [only, other] = phrase.match(/\d+/g) ?? [];
    // As a `#`, a lone number may follow a word or two of the learner's own, and count a singular or a plural.
    const loose = only && !other && phrase.replace(only, "#").trim();
    const found = rest.says(phrase) ? phrase : loose && rest.values(loose).includes(Number(only)) && loose;
    if (found) rest = rest.after(found);
    return Boolean(found);
  });
}

/** `**` is not found in `***`. Spacing does not matter. */
function saysSymbols(shown: string, phrase: string): boolean {
  const symbols = [...phrase.replace(/\s/g, "")].map(
    (symbol) => `\\u{${symbol.codePointAt(0)?.toString(16)}}`,
  );
  return new RegExp(`(?<!${symbols[0]} *)${symbols.join(" *")}(?! *${symbols.at(-1)})`, "u").test(
    shown.replace(/[ \t]+/g, " "),
  );
}

export function hasWords(text: string): boolean {
  return tokenise(text).length > 0;
}

/** Whether the text says all of the phrases: those with words or numbers, one after another. */
export function says(shown: string, ...phrases: string[]): boolean {
  const words = phrases.filter(hasWords);
  const readings = words.some((phrase) => /\d,\d{3}/.test(phrase)) ? [true, false] : [true];
  return (
    phrases.every((phrase) => hasWords(phrase) || phrase.trim() === "" || saysSymbols(shown, phrase)) &&
    readings.some((groupsDigits) => saysWords(shown, words, groupsDigits))
  );
}
