/** The value that tokens give at some place: in digits, as a word, or at the end of some working. */
import type { Token, TokenNumber } from "./tokens.ts";

export interface Value extends Pick<TokenNumber, "value" | "digits"> {
  /** The index after its last token. */
  end: number;
}

const NUMBER_WORDS = "zero one two three four five six seven eight nine ten".split(" ");
const MOST_TERMS = 100;
const MOST_WORDS_IN_A_LINK = 4;
/** What stands between two numbers of a sum. The first may have a unit, as in `3 coins + 4 coins`. */
const OPERATOR = /^(?: \p{L}+){0,2}[ )]*(?:[-−+*/×÷%x]|plus|minus|times|divided by|and)[ (\p{Sc}\-−]*$/u;
const EQUALS =
  /^(?:(?: \p{L}+){0,2}[ ),]*(?:=+>?|->|→|equals|makes|gives|(?:which|that|so) (?:is|equals|makes|gives))|[ )]*(?:is|:))[ \p{Sc}\-−.]*$/u;

/** The likeliest number that starts at a token, in digits or as a word. */
export function numberAt(tokens: readonly Token[], index: number): Value | undefined {
  const token = tokens[index];
  const number = token?.numbers.find(({ isSecondReading }) => !isSecondReading);
  if (number) return { value: number.value, digits: number.digits, end: index + number.length };
  const value = NUMBER_WORDS.indexOf(token?.text ?? "");
  return value < 0 ? undefined : { value, digits: String(value), end: index + 1 };
}

/** The next number, and all that is written on the way to it. */
function nextTerm(tokens: readonly Token[], from: number): { link: string; term: Value } | undefined {
  let link = "";
  for (let at = from; at <= from + MOST_WORDS_IN_A_LINK; at++) {
    link += tokens[at]?.gap ?? "";
    const term = numberAt(tokens, at);
    if (term) return { link, term };
    link += tokens[at]?.text ?? "";
  }
  return undefined;
}

/** The result of the working that starts with this number, as the 7 of `3 + 4 = 7`. Without working, the number itself. */
export function resultOf(tokens: readonly Token[], first: Value): Value {
  let [result, last, isSum] = [first, first, false];
  for (let terms = 1; terms < MOST_TERMS; terms++) {
    const next = nextTerm(tokens, last.end);
    if (!next) break;
    if (OPERATOR.test(next.link)) isSum = true;
    else if (!EQUALS.test(next.link)) break;
    // `5/7 = 71%` gives the same score in another way, and `7 = 3 + 4` has its result first.
    else if (!isSum || tokens[next.term.end - 1]?.isPercentage) break;
    else [result, isSum] = [next.term, false];
    last = next.term;
  }
  return result;
}

/** The whole that follows a part, as the 5 of `4/5` or `4 out of 5`. */
export function wholeAfter(tokens: readonly Token[], end: number): Value | undefined {
  const next = nextTerm(tokens, end);
  return next && /^ ?(?:\/|(?:out )?of) ?$/.test(next.link) ? next.term : undefined;
}
