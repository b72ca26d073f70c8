/** Finds a teacher's phrases in what a program showed. `Text` reads the words, once marks and numbers are made plain. */
import { countCharacters, readTokens } from "../text/reading.ts";
import { Text } from "../text/text.ts";
import { COLOUR, tokenise } from "../text/tokens.ts";
import { type Commas, labelNumbers } from "./numberLabels.ts";

/** The `<` of `2 < 3`. */
const COMPARISON = /(?<=[\p{L}\d] ?)(?:[<>]=?|[≤≥])(?= ?-?[\p{L}\d])/u;
/** The `+` of `B+`. */
const GRADE_SIGN = /(?<=(?<![\p{L}\d])\p{Lu})[+-](?![\p{L}\d+-])/u;
const MARK = new RegExp(`${COMPARISON.source}|${GRADE_SIGN.source}`, "gu");
/** `Grade: B`, which `Grade: B+` must not satisfy. */
const ENDS_IN_GRADE = /(?<![\p{L}\d])\p{Lu}$/u;
/** `Text` reads `１０１` as 101, so it must be labelled like any number, or it would pass for a label. */
const OTHER_DIGITS = /[^\P{N}\d]+/gu;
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

/** `Text` ignores punctuation, so a mark that matters becomes words. It would take a `#` for any number. */
function plain(text: string, marksMatter: boolean): string {
  const bare = text
    .replace(COLOUR, " ")
    .replaceAll("#", " ")
    .replace(OTHER_DIGITS, (digits) => ` ${digits.normalize("NFKC")} `);
  return marksMatter ? bare.replace(MARK, (mark) => ` ${MARK_WORDS[mark]} `) : bare;
}

/** What follows the phrase, or undefined when the text does not say it. */
function textAfter(text: Text, phrase: string): Text | undefined {
  if (text.says(phrase)) return text.after(phrase);
  const [number, another] = phrase.match(/\d+/g) ?? [];
  if (!number || another) return undefined;
  // With `#` for its one number, `Total: 5` is found in `The total is 5`, and `1 guess` in `1 guesses`.
  const pattern = phrase.replace(number, "#").trim();
  return text.values(pattern).includes(Number(number)) ? text.after(pattern) : undefined;
}

function saysInOrder(shown: string, phrases: readonly string[], commas: Commas): boolean {
  const marksMatter = phrases.some((phrase) => phrase.match(MARK) || ENDS_IN_GRADE.test(phrase));
  const plainPhrases = phrases.map((phrase) => plain(phrase, marksMatter));
  const labelled = labelNumbers(plain(shown, marksMatter), plainPhrases, commas);
  let rest: Text | undefined = new Text(readTokens(labelled.shown));
  for (const phrase of labelled.phrases) rest &&= textAfter(rest, phrase);
  return rest !== undefined;
}

/** Spacing does not matter, but the length of a run does: `**` is in `* *`, and not in `***`. */
function saysSymbols(shown: string, phrase: string): boolean {
  const escaped = [...phrase.replace(/\s/g, "")].map(
    (symbol) => `\\u{${symbol.codePointAt(0)?.toString(16)}}`,
  );
  const pattern = new RegExp(`(?<!${escaped[0]} *)${escaped.join(" *")}(?! *${escaped.at(-1)})`, "u");
  return pattern.test(shown.replace(/[ \t]+/g, " "));
}

export function hasWords(text: string): boolean {
  return tokenise(text).length > 0;
}

/** Whether the text says every phrase. Those with words or numbers must come in order; one like `:)` may be anywhere. */
export function says(shown: string, ...phrases: string[]): boolean {
  countCharacters(shown);
  const worded = phrases.filter(hasWords);
  const symbolic = phrases.filter((phrase) => !hasWords(phrase) && phrase.trim() !== "");
  if (!symbolic.every((phrase) => saysSymbols(shown, phrase))) return false;
  const mayBeList = worded.some((phrase) => /\d,\d{3}/.test(phrase));
  return saysInOrder(shown, worded, "thousands") || (mayBeList && saysInOrder(shown, worded, "list"));
}
