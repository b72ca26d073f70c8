import { type Blank, type Edited, move, nextId } from "./edits.ts";
import { isWellFormed, MAX_LEVELS, MAX_STEPS, MAX_TEXT } from "./plan.ts";
import { depthAt, endOf, type OutlineStep, type Step } from "./steps.ts";

// Edits that put steps at a place of the learner's choice: by dragging, from a tray, or by pasting.

/** A place for a step: before the one at `index`, and this deep. */
export interface Gap {
  index: number;
  depth: number;
}

/** The gap before `index` that is nearest to `depth`, and takes no step away from the one that it is in. */
export function gapAt<S extends Step>(
  steps: readonly S[],
  index: number,
  depth: number,
  canHold: (step: S) => boolean,
): Gap {
  const above = steps[index - 1];
  const deepest = above ? above.depth + (canHold(above) ? 1 : 0) : 0;
  return { index, depth: Math.max(0, depthAt(steps, index), Math.min(depth, deepest)) };
}

/** Moves a step and those in it. The gap is among the steps that are left once they are taken out. */
export function moveTo<S extends OutlineStep>(
  steps: readonly S[],
  index: number,
  gap: Gap,
): Edited<S> | undefined {
  return move(steps, index, gap.index, gap.depth - depthAt(steps, index));
}

/** Adds steps, whose depths count from the gap's. The last takes the focus. */
export function insertAt<S extends OutlineStep>(
  steps: readonly S[],
  gap: Gap,
  lines: readonly Step[],
  blank: Blank<S>,
): Edited<S> | undefined {
  const first = nextId(steps);
  const added = lines.map(({ text, depth }, at) => ({ ...blank(first + at, gap.depth + depth), text }));
  const all = steps.toSpliced(gap.index, 0, ...added);
  return isWellFormed(all) ? { steps: all, focus: first + added.length - 1 } : undefined;
}

export function reworded<S extends OutlineStep>(steps: readonly S[], id: number, text: string): S[] {
  return steps.map((step) => (step.id === id ? { ...step, text } : step));
}

/** A bullet, or a step's number such as `2.` or `2.1`. */
const MARKER = /^(?:[-*•]|\d+[.)]|(\d+(?:\.\d+)+)\.?)\s+/;

/** A list from anywhere. It is nested by its indents, of any width, or if it has none, by its numbers. */
function listIn(lines: readonly string[]): Step[] {
  const indents = lines.map((line) => line.replaceAll("\t", "    ").search(/\S/));
  const isFlat = new Set(indents).size === 1;
  let open: number[] = [];
  return lines.map((line, at) => {
    const margin = (isFlat ? MARKER.exec(line.trim())?.[1]?.split(".").length : indents[at]) ?? 0;
    open = [...open.filter((outer) => outer < margin), margin];
    return { text: line.trim().replace(MARKER, ""), depth: open.length - 1 };
  });
}

/** Gives a step the first line of a text, and each further line a step of its own. A text says why it cannot be done. */
export function write<S extends OutlineStep>(
  steps: readonly S[],
  id: number,
  text: string,
  blank: Blank<S>,
): Edited<S> | string {
  const lines = text.split(/\r?\n/).filter((line) => line.trim() !== "");
  const [first, ...others] =
    lines.length > 1 ? listIn(lines) : [{ text: text.replace(/\s*\n\s*/g, ""), depth: 0 }];
  const index = steps.findIndex((step) => step.id === id);
  // A step that is too long already can still be shortened.
  const room = Math.max(MAX_TEXT, steps[index]?.text.length ?? 0);
  if ([first, ...others].some((line) => line && line.text.length > room)) {
    return `A step has room for ${MAX_TEXT} characters, so that was not added.`;
  }
  const worded = reworded(steps, id, first?.text ?? "");
  // A phone's keyboard may type its Enter into the text.
  if (others.length === 0 && /\n\s*$/.test(text)) others.push({ text: "", depth: 0 });
  if (others.length === 0) return { steps: worded, focus: id };
  return (
    insertAt(worded, { index: endOf(steps, index), depth: depthAt(steps, index) }, others, blank) ??
    `A plan has room for ${MAX_STEPS} steps on ${MAX_LEVELS} levels, so that list was not added.`
  );
}
