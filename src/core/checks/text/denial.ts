/**
 * Whether a phrase is denied, as in `not too low`. People leave commas out, as in `Not quite too low`, so a denial
 * reaches a phrase only across words that cannot have used it up.
 */
import type { Token } from "./tokens.ts";

const DENIALS = new Set(["not", "never", "neither", "nor", "no", "without", "avoid"]);
const MOST_WORDS_BETWEEN = 10;
/** `do not go too high`, `you have not got 3 left`. */
const BRIDGE =
  /^(?:(?:to|be|been|being|go|going|get|got|have|guess|guessing|aim|jump|pick|choose|(?:make|making) it|an?|any|even|ever|way|much|really|actually) )*$/;
/** `not so far that it is too high`, `I do not think you got it`. */
const GOVERNS = /(?:^| )so \S+ (?:\S+ )?(?:that|as) |^(?:think|believe|say|saying|mean|want) /;
/** `no` denies a noun, as in `no vowels left`. Before one of these words it is an answer: `No too low`. */
const STARTS_A_REMARK =
  /^(?:too|way|much|still|i|you|your|it|that|this|there|the|my|an?|not|go|try|guess|higher|lower|wrong|sorry|\d.*)$/;

function reaches(denial: string, between: string, first: string): boolean {
  if (denial !== "no") return BRIDGE.test(between) || GOVERNS.test(between);
  return between === "" ? !STARTS_A_REMARK.test(first) : between === "longer " || between === "more ";
}

/** Whether a word such as `not`, earlier in the same clause, denies the phrase that starts here. Unsure means no. */
export function isDenied(tokens: readonly Token[], { start }: { start: number }): boolean {
  const first = tokens[start];
  let between = "";
  for (let at = start - 1; first && at >= start - 1 - MOST_WORDS_BETWEEN; at--) {
    const token = tokens[at];
    if (token?.clause !== first.clause) break;
    if (DENIALS.has(token.text)) return reaches(token.text, between, first.text);
    between = `${token.text} ${between}`;
  }
  return false;
}
