// A card plan as text: a step to a line, under the nearest line above it that is indented less.

import { oneLine } from "../../base/words.ts";
import { numbered, type Step } from "../steps.ts";
import { printSteps } from "../text.ts";
import { keyOf } from "./deck.ts";

export interface WrittenStep extends Step {
  /** In the source, from 1. */
  line: number;
}

const TAB = 4;
const COMMENT = /^\s*(?:\/\/|#|$)/;
/** `2.1`, `3.`, `Step 4:`, `2b)`, `a)` or a bullet. */
const LABEL = /^(?:[-*•]\s*)?(?:(?:step\s*)?\d+(?:\.\d+)*(?:[a-z]?[.):]|[a-z]?(?=\s|$))|[a-z][.)](?=\s))?/i;

function indentOf(line: string): number {
  const spaces = [...line.slice(0, line.search(/\S/))];
  return spaces.reduce((width, space) => width + (space === "\t" ? TAB - (width % TAB) : 1), 0);
}

/** A first line that repeats the game's `sentence` is a title, and no step. */
export function parsePlan(source: string, sentence: string): WrittenStep[] {
  const lines = source
    .split(/\r\n|[\r\n]/)
    .map((written, index) => ({ written, line: index + 1 }))
    .filter(({ written }) => !COMMENT.test(written))
    .filter(({ written }, index) => index > 0 || keyOf(written) !== keyOf(sentence));
  const indents: number[] = [];
  return lines.map(({ written, line }) => {
    const indent = indentOf(written);
    while ((indents.at(-1) ?? -1) >= indent) indents.pop();
    return { text: oneLine(written).replace(LABEL, "").trim(), depth: indents.push(indent) - 1, line };
  });
}

/** With the numbers written out, a step that is empty or starts with a digit is read back as it was. */
export function printPlan(steps: readonly Step[]): string {
  const lines = numbered(steps).map(({ number, depth, text }) => ({
    depth,
    text: `${number}${depth === 0 ? "." : ""} ${oneLine(text)}`.trim(),
  }));
  return `${printSteps(lines)}\n`;
}
