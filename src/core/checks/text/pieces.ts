/** Cuts tokens into the parts that are read apart. */
import { groupBy } from "../../base/collections.ts";
import type { Match } from "./phrases.ts";
import { countSteps } from "./reading.ts";
import type { Token } from "./tokens.ts";

export function sentencesOf(tokens: readonly Token[]): (readonly Token[])[] {
  countSteps(tokens.length);
  return [...groupBy(tokens, ({ sentence }) => sentence).values()];
}

export function withoutMatches(tokens: readonly Token[], matches: readonly Match[]): readonly Token[] {
  const isMatched = new Uint8Array(tokens.length);
  for (const { start, end } of matches) isMatched.fill(1, start, end);
  return tokens.filter((_, at) => !isMatched[at]);
}
