import { defined } from "../../../core/base/defined.ts";
import type { Step } from "../../../core/sandbox/trace/types.ts";

export type StepMove = "start" | "back" | "next" | "over" | "out" | "end";

/** The step that a move leads to. It is `at` itself where the move cannot be made. */
export function destination(move: StepMove, steps: readonly Step[], at: number): number {
  const last = steps.length - 1;
  const { depth } = defined(steps[at], "a step to move from");
  function nextWhere(fits: (step: Step) => boolean): number {
    const found = steps.findIndex((step, index) => index > at && fits(step));
    return found < 0 ? last : found;
  }
  switch (move) {
    case "start":
      return 0;
    case "back":
      return Math.max(at - 1, 0);
    case "next":
      return Math.min(at + 1, last);
    case "over":
      return nextWhere((step) => step.depth <= depth && step.kind !== "helper");
    case "out":
      return depth === 0 ? at : nextWhere((step) => step.depth < depth);
    case "end":
      return last;
  }
}
