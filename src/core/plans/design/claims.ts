// How a step says which rules it deals with: `(rule 4)`, `rules 1-3 and 7`, `[R4]`.

import { oneLine } from "../../base/words.ts";

// These read text with single spaces. Each can match it in one way only, so a long list takes no backtracking.
const RANGE = String.raw`#?\d{1,2}(?!\d)(?: ?(?:[-–—]|\.{2,3}|to|through) ?(?:rule ?|r)?\d{1,2}(?!\d))?`;
const AND = "(?: ?(?:, ?and|[,;&+/]|and) ?| )";
const RULE = String.raw`(?:rules?(?: ?(?::|nos?\.?|numbers?))? ?|r)`;
const CLAIM = String.raw`\b${RULE}${RANGE}(?:${AND}${RULE}?${RANGE})*`;
/** A claim, with the brackets or the dash that set it apart from the step's words. */
const SET_APART = String.raw`[([]\s*(?:see\s+)?${CLAIM}\.?\s*[)\]]:?|(?:[-–—,;:]\s?)?${CLAIM}[.:]?`;

/** The rules that a step's words claim, from the lowest. */
export function claimsIn(text: string): number[] {
  const ranges = (oneLine(text).match(new RegExp(CLAIM, "gi")) ?? []).flatMap(
    (claim) => claim.match(new RegExp(RANGE, "gi")) ?? [],
  );
  const rules = ranges.flatMap((range) => {
    const ends = (range.match(/\d+/g) ?? []).map(Number);
    const [first, last] = [Math.min(...ends), Math.max(...ends)];
    return Array.from({ length: last - first + 1 }, (_, index) => first + index);
  });
  return [...new Set(rules)].sort((a, b) => a - b);
}

export function withoutClaims(text: string): string {
  return oneLine(oneLine(text).replace(new RegExp(SET_APART, "gi"), ""));
}

/** A step's words, claiming these rules and no others. */
export function withClaims(text: string, rules: readonly number[]): string {
  const words = withoutClaims(text);
  if (rules.length === 0) return words;
  return `${words} (${rules.length === 1 ? "rule" : "rules"} ${rules.toSorted((a, b) => a - b).join(", ")})`.trim();
}
