/** Sentences that more than one kind of check needs. */
import { shortened } from "../base/words.ts";
import type { Entry, Problem } from "../sandbox/types.ts";
import { asCode, show } from "../sandbox/values.ts";
import { COLOUR } from "./text/tokens.ts";

const ONLY_SHOWS = "Printing only shows a value. Use return to hand it back.";
const LONGEST_QUOTE = 160;
/** A long rule such as `=====`, which would fill the quotation before its words began. */
const RULED_LINE = /([=\u2500-\u257f])\1{3,}/g;

export function quote(text: string): string {
  const line = text
    .replace(COLOUR, "")
    .replace(RULED_LINE, "$1$1$1")
    .trim()
    .replace(/\s+/g, (gap) => (gap.includes("\n") ? " ⏎ " : gap));
  return `"${shortened(line, LONGEST_QUOTE)}"`;
}

export function onLine({ line, message }: Problem): string {
  return line === undefined ? message : `Line ${line}: ${message}`;
}

export function printedIn(entries: readonly Entry[]): string {
  return entries.flatMap((entry) => (entry.kind === "print" ? entry.text : [])).join("\n");
}

function kindOf(value: unknown): string {
  if (Array.isArray(value)) return "an array";
  return typeof value === "object" ? "an object" : `a ${typeof value}`;
}

/** What a near miss got wrong, or nothing when it is not near. */
function difference(expected: unknown, actual: unknown): string {
  if (typeof expected === "string" && typeof actual === "string") {
    const squeeze = (text: string): string => text.replace(/\s/g, "");
    const letters = (text: string): string => text.toLowerCase().replace(/[^\p{L}\d]/gu, "");
    if (expected.toLowerCase() === actual.toLowerCase()) return " Only the capital letters differ.";
    if (squeeze(expected) === squeeze(actual)) return " Only the spacing differs.";
    if (squeeze(expected).toLowerCase() === squeeze(actual).toLowerCase()) {
      return " Only the capital letters and the spacing differ.";
    }
    const sortedWords = (text: string): string => text.split(" ").sort().join(" ");
    if (sortedWords(expected) === sortedWords(actual)) return " The words are right, but their order is not.";
    return letters(expected) && letters(expected) === letters(actual) ? " Check the punctuation." : "";
  }
  if (typeof expected === "number" && Number.isNaN(actual))
    return " NaN means that a sum was done with something that is not a number.";
  if (kindOf(expected) === kindOf(actual) || actual === null) return "";
  const sameText = String(expected) === String(actual) || asCode(expected) === actual;
  return ` ${sameText ? "Only the type differs: it" : "It"} must be ${kindOf(expected)}, not ${kindOf(actual)}.`;
}

/** Why a returned value is wrong. `wanted` says what was due, such as `"Too low"` or `a whole number`. */
export function wrongReturn(tried: string, wanted: string, actual: unknown, printed: string): string {
  if (actual !== undefined) return `${tried} should return ${wanted}, but it returned ${show(actual)}.`;
  if (printed.trim() === "") {
    return `${tried} should return ${wanted}, but it returned nothing. Either it reached its end without a return, or what it returned was undefined.`;
  }
  return `${tried} should return ${wanted}, but it printed ${quote(printed)} and returned nothing. ${ONLY_SHOWS}`;
}

export function wrongValue(tried: string, expected: unknown, actual: unknown, printed: string): string {
  const message = wrongReturn(tried, show(expected), actual, printed);
  if (actual === undefined) return message;
  // The learner may print the answer above a starter's `return 0`.
  const printedIt = printed !== "" && printed.split("\n").at(-1) === String(expected);
  return message + (printedIt ? ` It printed the right answer. ${ONLY_SHOWS}` : difference(expected, actual));
}

export function leftOverState(functionName: string | undefined): string {
  return `That call works when it is the first, so something is left over from earlier calls. Declare your variables inside ${functionName}, so that each call starts afresh.`;
}
