import type { NumberedStep } from "../plan.ts";
import { childrenOf, parentOf } from "../steps.ts";
import { commentAt, spanOf } from "./comments.ts";
import {
  blockAt,
  bodyOf,
  headerAt,
  INDENT,
  indentOf,
  type Line,
  openBraces,
  runFrom,
  type Span,
} from "./lines.ts";

const LOOP = /^\s*(?:do\b|(?:while|for)\b(?!.*;\s*$))/;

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

/** At the end of a block, but before a line that leaves it. */
function endOfBlock(lines: readonly Line[], block: Span): Insertion {
  const at = runFrom(lines, block.start, ({ code }) => /^\s*(?:return|break|continue)\b/.test(code));
  const closing = lines.slice(block.end).find(({ text }) => text.trim());
  return { at, indent: indentOf(closing) + INDENT };
}

function endOfFunction(lines: Line[], name: string | undefined): Insertion | undefined {
  if (!name) return undefined;
  openBraces(lines, headerAt(lines, name));
  const body = bodyOf(lines, name);
  return body && endOfBlock(lines, body);
}

/** The indexes of a span's lines of code that are outside all of its brackets. */
function outermost(lines: readonly Line[], { start, end }: Span): number[] {
  let depth = 0;
  return lines.slice(start, end).flatMap((line, index) => {
    const isOutermost = depth === 0 && line.code.trim() !== "";
    depth += line.opens;
    return isOutermost ? [start + index] : [];
  });
}

/** An `if` with one branch holds the smaller steps. Among several branches, only an empty one is a safe guess. */
function branchAt(lines: readonly Line[], first: number): Span | undefined {
  const branches: Span[] = [];
  for (let branch = blockAt(lines, first); branch; ) {
    branches.push(branch);
    const closing = lines.findIndex(({ code }, at) => at >= (branch?.end ?? 0) && code.trim());
    branch = /}\s*else\b/.test(lines[closing]?.code ?? "") ? blockAt(lines, closing) : undefined;
  }
  return branches.length === 1 ? branches[0] : branches.find(({ start, end }) => start === end);
}

/** Inside the parent's last loop, or the `if` that ends it. Otherwise under its code. */
function endOfParent(lines: Line[], parent: NumberedStep, steps: readonly NumberedStep[]): Insertion {
  const span = spanOf(lines, parent, steps);
  const starts = outermost(lines, span).filter((at) => lines[at]?.code.trim() !== "{");
  const loop = starts.findLast((at) => LOOP.test(lines[at]?.code ?? ""));
  const opener = loop ?? starts.slice(-1).find((at) => /^\s*if\b/.test(lines[at]?.code ?? ""));
  if (opener !== undefined) {
    openBraces(lines, opener);
    const block = loop === undefined ? branchAt(lines, opener) : blockAt(lines, opener);
    if (block) return endOfBlock(lines, block);
  }
  return { at: spanOf(lines, parent, steps).end, indent: indentOf(lines[span.start]) + INDENT };
}

/** Where a step goes, once the steps before it are in the code. */
export function insertionFor(lines: Line[], step: NumberedStep, steps: readonly NumberedStep[]): Insertion {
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
  return endOfFunction(lines, "main") ?? { at: runFrom(lines, 0), indent: 0 };
}
