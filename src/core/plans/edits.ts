import { defined } from "../base/defined.ts";
import { blankStep, isWellFormed, type LearnerStep } from "./plan.ts";
import { depthAt, endOf, lastAbove } from "./steps.ts";

/** The steps after an edit, and the id of the one that takes the focus. */
export interface Edited {
  steps: LearnerStep[];
  focus: number;
}

/** Acts on the step at an index, and on the smaller steps in it. Undefined where that cannot be done. */
export type Edit = (steps: readonly LearnerStep[], index: number) => Edited | undefined;

function checked(steps: LearnerStep[], focus: LearnerStep | undefined): Edited | undefined {
  return focus && isWellFormed(steps) ? { steps, focus: focus.id } : undefined;
}

const nextId = (steps: readonly LearnerStep[]): number => Math.max(0, ...steps.map(({ id }) => id)) + 1;

function insert(steps: readonly LearnerStep[], at: number, depth: number): Edited | undefined {
  const step = blankStep(nextId(steps), depth);
  return checked(steps.toSpliced(at, 0, step), step);
}

/** Moves a step to `to`, an index among the steps that are left once it is taken out. */
function move(steps: readonly LearnerStep[], index: number, to: number, deeper: number): Edited | undefined {
  const moved = steps
    .slice(index, endOf(steps, index))
    .map((step) => ({ ...step, depth: step.depth + deeper }));
  return checked(steps.toSpliced(index, moved.length).toSpliced(to, 0, ...moved), steps[index]);
}

export const EDITS = {
  addBefore: (steps, index) => insert(steps, index, depthAt(steps, index)),
  addAfter: (steps, index) => insert(steps, endOf(steps, index), depthAt(steps, index)),
  addLast: (steps) => insert(steps, steps.length, 0),
  refine: (steps, index) => insert(steps, endOf(steps, index), depthAt(steps, index) + 1),
  indent: (steps, index) => move(steps, index, index, 1),
  outdent(steps, index) {
    const parent = lastAbove(steps, index, depthAt(steps, index) - 1);
    if (parent < 0) return undefined;
    return move(steps, index, index + endOf(steps, parent) - endOf(steps, index), -1);
  },
  up(steps, index) {
    const above = lastAbove(steps, index, depthAt(steps, index));
    return depthAt(steps, above) === depthAt(steps, index) ? move(steps, index, above, 0) : undefined;
  },
  down(steps, index) {
    const below = endOf(steps, index);
    if (depthAt(steps, below) !== depthAt(steps, index)) return undefined;
    return move(steps, index, index + endOf(steps, below) - below, 0);
  },
  remove(steps, index) {
    const left = steps.toSpliced(index, endOf(steps, index) - index);
    if (left.length > 0) return checked(left, left[Math.max(0, index - 1)]);
    const blank = blankStep(nextId(steps), 0);
    return checked([blank], blank);
  },
} satisfies Record<string, Edit>;

export type EditName = keyof typeof EDITS;

export function amend(
  steps: readonly LearnerStep[],
  id: number,
  change: Partial<LearnerStep>,
): LearnerStep[] {
  return steps.map((step) => (step.id === id ? { ...step, ...change } : step));
}

/** Gives a step the first line of a text, and each further line a step of its own. */
export function write(steps: readonly LearnerStep[], id: number, text: string): Edited {
  const [first, ...others] = text.split(/\s*\n\s*/);
  let edited: Edited = { steps: amend(steps, id, { text: defined(first, "a first line") }), focus: id };
  for (const line of others) {
    const { steps: now, focus } = edited;
    const added = EDITS.addAfter(
      now,
      now.findIndex((step) => step.id === focus),
    );
    if (!added) break;
    edited = { ...added, steps: amend(added.steps, added.focus, { text: line }) };
  }
  return edited;
}
