import { defined } from "../../base/defined.ts";
import { type Code, excerpt, withPlainLetters } from "../code.ts";
import type { Mistake } from "../finding.ts";

/**
 * A pattern for masked code, and what to say about it. The group `at`, or else the whole match, is the text to
 * mark. `{name}` in the message is the learner's text for the group of that name. No right program may match.
 */
export type SyntaxRule = [pattern: RegExp, message: string];

/** The patterns backtrack within a line, so a huge one could hold up a check for minutes. */
const OVERLONG_LINE = /^.{240,}/gm;

export function matchRule({ source, masked }: Code, [pattern, wording]: SyntaxRule): Mistake | undefined {
  const indices = new RegExp(pattern, "dm").exec(
    withPlainLetters(masked).replace(OVERLONG_LINE, (line) => "~".repeat(line.length)),
  )?.indices;
  if (!indices) return undefined;
  const [start, end] = indices.groups?.at ?? defined(indices[0], "the whole match");
  const message = wording.replace(/\{(\w+)\}/g, (_, group: string) =>
    excerpt(source.slice(...(indices.groups?.[group] ?? [0, 0]))),
  );
  return { start, end, message };
}
