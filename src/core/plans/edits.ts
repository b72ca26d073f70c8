import { isWellFormed } from "./plan.ts";
import { depthAt, endOf, lastAbove, type OutlineStep } from "./steps.ts";

/** The steps after an edit, and the id of the one that takes the focus. */
export interface Edited<S> {
  steps: S[];
  focus: number;
}

/** Acts on the step at an index, and on the smaller steps in it. Undefined where that cannot be done. */
export type Edit<S> = (steps: readonly S[], index: number) => Edited<S> | undefined;

/** Makes a step with no words. */
export type Blank<S> = (id: number, depth: number) => S;

function checked<S extends OutlineStep>(steps: S[], focus: S | undefined): Edited<S> | undefined {
  return focus && isWellFormed(steps) ? { steps, focus: focus.id } : undefined;
}

export const nextId = (steps: readonly OutlineStep[]): number =>
  Math.max(0, ...steps.map(({ id }) => id)) + 1;

/** Moves a step to `to`, an index among the steps that are left once it is taken out. */
export function move<S extends OutlineStep>(
  steps: readonly S[],
  index: number,
  to: number,
  deeper: number,
): Edited<S> | undefined {
  const moved = steps
    .slice(index, endOf(steps, index))
    .map((step) => ({ ...step, depth: step.depth + deeper }));
  return checked(steps.toSpliced(index, moved.length).toSpliced(to, 0, ...moved), steps[index]);
}

export type EditName =
  | "addBefore"
  | "addAfter"
  | "addLast"
  | "addInside"
  | "refine"
  | "indent"
  | "outdent"
  | "up"
  | "down"
  | "remove";

export function editsOf<S extends OutlineStep>(blank: Blank<S>): Record<EditName, Edit<S>> {
  function insert(steps: readonly S[], at: number, depth: number): Edited<S> | undefined {
    const step = blank(nextId(steps), depth);
    return checked(steps.toSpliced(at, 0, step), step);
  }

  return {
    addBefore: (steps, index) => insert(steps, index, depthAt(steps, index)),
    addAfter: (steps, index) => insert(steps, endOf(steps, index), depthAt(steps, index)),
    addLast: (steps) => insert(steps, steps.length, 0),
    addInside: (steps, index) => insert(steps, index + 1, depthAt(steps, index) + 1),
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
      const only = blank(nextId(steps), 0);
      return checked([only], only);
    },
  };
}

export function amend<S extends OutlineStep>(steps: readonly S[], id: number, change: Partial<S>): S[] {
  return steps.map((step) => (step.id === id ? { ...step, ...change } : step));
}
