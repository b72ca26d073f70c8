import type { Step } from "./steps.ts";

// A plan's text form: a step to a line, indented by two spaces a level.

const INDENT = "  ";

/** Skips blank lines. An odd indent gives a fractional depth, which `firstMisindented` finds. */
export function parseSteps(text: string): Step[] {
  return text
    .split("\n")
    .filter((line) => line.trim() !== "")
    .map((line) => ({ text: line.trim(), depth: line.search(/\S/) / INDENT.length }));
}

export function printSteps(steps: readonly Step[]): string {
  return steps.map(({ text, depth }) => INDENT.repeat(depth) + text).join("\n");
}
