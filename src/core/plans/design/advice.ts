// What a teacher might say of a design that works. None of it changes a verdict.

import { childrenOf } from "../steps.ts";
import type { DesignStep } from "./design.ts";
import { named } from "./rules.ts";

const MOST_CHILDREN = 7;
const MOST_LINES = 15;
const REPEATS = /\b(?:each|until)\b/i;

export function adviceOn(steps: readonly DesignStep[]): string[] {
  const largest = childrenOf(steps).length;
  const advice = steps.flatMap((step) => {
    const children = childrenOf(steps, step).length;
    const word = step.isLeaf && REPEATS.exec(step.text)?.[0];
    return [
      children > MOST_CHILDREN &&
        `${named(step)} has ${children} smaller steps, which is a lot to keep in mind. Could some of them go together under one name?`,
      children === 1 &&
        `${named(step)} has only one smaller step. Is a second one missing, or do the two say the same thing?`,
      word &&
        `${named(step)} says "${word}", and has no smaller steps. If it repeats something, write what it repeats as steps under it.`,
      step.codeLines > MOST_LINES &&
        `${named(step)} has ${step.codeLines} lines of code. Could you break it into smaller steps?`,
    ].filter((note) => typeof note === "string");
  });
  if (largest <= MOST_CHILDREN) return advice;
  return [
    `The plan's first level has ${largest} steps, which is a lot to keep in mind. Could some of them go together under one name?`,
    ...advice,
  ];
}
