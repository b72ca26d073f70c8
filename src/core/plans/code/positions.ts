import type { NumberedStep } from "../plan.ts";
import { childrenOf, parentOf } from "../steps.ts";
import { commentAt, spanOf } from "./comments.ts";
import { bodyOf, INDENT, indentOf, type Line, runFrom } from "./lines.ts";

const LOOP = /^\s*(?:while|for)\b.*{\s*$/;

/** Where a new paragraph goes. */
interface Insertion {
  at: number;
  indent: number;
}

/** The steps that have a new parent, or that now follow a step which they used to come before. */
export function movedSteps(before: readonly NumberedStep[], after: readonly NumberedStep[]): Set<number> {
  const moved = new Set<number>();
  const furthest = new Map<number | undefined, number>();
  for (const step of after) {
    const index = before.findIndex(({ id }) => id === step.id);
    const old = before[index];
    if (!old) continue;
    const parent = parentOf(after, step)?.id;
    if (parentOf(before, old)?.id !== parent || index < (furthest.get(parent) ?? 0)) moved.add(step.id);
    else furthest.set(parent, index);
  }
  return moved;
}

/** At the end of a function, but before a closing `return`. */
function endOfFunction(lines: readonly Line[], name: string | undefined): Insertion | undefined {
  const body = name && bodyOf(lines, name);
  if (!body) return undefined;
  return { at: runFrom(lines, body.start, ({ code }) => /^\s*return\b/.test(code)), indent: INDENT };
}

/** Under the parent's code, or inside it when it ends with an empty loop. */
function endOfParent(
  lines: readonly Line[],
  parent: NumberedStep,
  steps: readonly NumberedStep[],
): Insertion {
  const { start, end } = spanOf(lines, parent, steps);
  const opener = lines.findLastIndex(({ text }, index) => index < end - 1 && text.trim() !== "");
  const isEmptyLoop = lines[end - 1]?.code.trim() === "}" && LOOP.test(lines[opener]?.code ?? "");
  return { at: isEmptyLoop ? opener + 1 : end, indent: indentOf(lines[start]) + INDENT };
}

/** Where a step goes, once the steps before it are in the code. */
export function insertionFor(
  lines: readonly Line[],
  step: NumberedStep,
  steps: readonly NumberedStep[],
): Insertion {
  const parent = parentOf(steps, step);
  const siblings = childrenOf(steps, parent);
  const index = siblings.indexOf(step);
  const previous = siblings[index - 1];
  const next = siblings
    .slice(index + 1)
    .map(({ id }) => commentAt(lines, id))
    .find((at) => at >= 0);
  const span = previous && spanOf(lines, previous, steps);
  if (next !== undefined && (!span || (next > span.start && next < span.end))) {
    return { at: next, indent: indentOf(lines[next]) };
  }
  if (span) return { at: span.end, indent: indentOf(lines[span.start]) };
  if (parent) return endOfFunction(lines, parent.functionName) ?? endOfParent(lines, parent, steps);
  return endOfFunction(lines, "main") ?? { at: lines.length, indent: 0 };
}
