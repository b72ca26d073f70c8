import { tokenize } from "../../../base/tokenize.ts";
import type { TestResult } from "../../../checks/report.ts";
import type { Step } from "../../../plans/steps.ts";
import { DEEPEST } from "./depth.ts";

// What is put in order is a `Step`, whether it is a line of a plan or a line of code.

export interface Judgement {
  passed: boolean;
  /** Why not. */
  message?: string;
  /** The facts behind the message, when code was run. */
  failure?: TestResult;
}

export type Judge = (placed: readonly Step[]) => Promise<Judgement>;

/** What is left of `texts` once each of `taken` has been removed one time. */
export function without(texts: readonly string[], taken: readonly string[]): string[] {
  const left = [...texts];
  for (const text of taken) if (left.includes(text)) left.splice(left.indexOf(text), 1);
  return left;
}

const punctuationIn = (code: string): string[] =>
  tokenize(code).flatMap(({ text, kind }) => (kind ? [] : [...text]));

/** Names a brace with no partner, which a compiler would report far from the cause. */
export function braceFault(lines: readonly Step[]): string | undefined {
  const opened: number[] = [];
  for (const [index, { text }] of lines.entries()) {
    for (const sign of punctuationIn(text)) {
      if (sign === "{") opened.push(index + 1);
      if (sign === "}" && !opened.pop()) return `The } on line ${index + 1} has no { above it to close.`;
    }
  }
  return opened.length > 0
    ? `The { on line ${opened.at(-1)} is never closed. Every { needs a } below it.`
    : undefined;
}

/** Lines of code, indented as their brackets say. */
export function indentedByBrackets(lines: readonly Step[]): Step[] {
  let open = 0;
  return lines.map(({ text }) => {
    const depth = Math.min(DEEPEST, Math.max(0, /^[)\]}]/.test(text) ? open - 1 : open));
    for (const sign of punctuationIn(text))
      open = Math.max(0, open + Number("([{".includes(sign)) - Number(")]}".includes(sign)));
    return { text, depth };
  });
}
