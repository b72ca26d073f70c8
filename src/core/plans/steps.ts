// The step that all plans are made of, and how a list of steps is walked and numbered.

/** One line of a plan. A step is part of the nearest one above it that is less deep. */
export interface Step {
  text: string;
  /** 0 for the largest steps. */
  depth: number;
}

/** A step that can be edited. */
export interface OutlineStep extends Step {
  /** Stays the same when the step is reworded or moved. From 1 up. */
  id: number;
}

export type Numbered<S extends Step> = S & {
  /** Such as `2` or `2.1`. */
  number: string;
  /** It has no smaller steps. */
  isLeaf: boolean;
};

/** -1 outside the list, so that a walk stops at either end. */
export function depthAt(steps: readonly Step[], index: number): number {
  return steps[index]?.depth ?? -1;
}

/** The index after the last of a step's smaller steps. */
export function endOf(steps: readonly Step[], index: number): number {
  let end = index + 1;
  while (depthAt(steps, end) > depthAt(steps, index)) end++;
  return end;
}

/** The index of the nearest step above `index` that is no deeper than `deepest`, or -1. */
export function lastAbove(steps: readonly Step[], index: number, deepest: number): number {
  return steps.findLastIndex(({ depth }, at) => at < index && depth <= deepest);
}

/** A step and all the steps inside it. */
export function branchOf<S extends Step>(steps: readonly S[], step: S): S[] {
  const index = steps.indexOf(step);
  return steps.slice(index, endOf(steps, index));
}

export function parentOf<S extends Step>(steps: readonly S[], step: S): S | undefined {
  return steps[lastAbove(steps, steps.indexOf(step), step.depth - 1)];
}

/** The steps that a step is inside, from the nearest outwards. */
export function ancestorsOf<S extends Step>(steps: readonly S[], step: S): S[] {
  const parent = parentOf(steps, step);
  return parent ? [parent, ...ancestorsOf(steps, parent)] : [];
}

/** The step above this one at its own level, or else the step that it is inside. */
export function stepBefore<S extends Step>(steps: readonly S[], step: S): S | undefined {
  return steps[lastAbove(steps, steps.indexOf(step), step.depth)];
}

/** The steps directly inside `parent`, or with no parent the largest steps. */
export function childrenOf<S extends Step>(steps: readonly S[], parent?: S): S[] {
  const depth = parent ? parent.depth + 1 : 0;
  return (parent ? branchOf(steps, parent) : steps).filter((step) => step.depth === depth);
}

/** Counts from 1 at each level, unless `isZeroth` says that a level's first step takes the number `zero`, such as `2.0`. */
export function numbered<S extends Step>(
  steps: readonly S[],
  isZeroth?: (step: S, zero: string) => boolean,
): Numbered<S>[] {
  let counts: number[] = [];
  return steps.map((step, index) => {
    const [outer, previous] = [counts.slice(0, step.depth), counts[step.depth]];
    const first = isZeroth?.(step, [...outer, 0].join(".")) ? 0 : 1;
    counts = [...outer, previous === undefined ? first : previous + 1];
    return { ...step, number: counts.join("."), isLeaf: depthAt(steps, index + 1) <= step.depth };
  });
}

/** The first step that skips a level, falls between two, or needs more than `levels` of them. */
export function firstMisindented<S extends Step>(steps: readonly S[], levels: number): S | undefined {
  return steps.find(
    ({ depth }, index) =>
      !Number.isInteger(depth) || depth < 0 || depth >= levels || depth > depthAt(steps, index - 1) + 1,
  );
}
