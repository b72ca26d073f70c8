import type { ComponentChildren, JSX } from "preact";
import { type PlanPuzzle, withoutAnswer } from "../../../core/courses/planSoFar.ts";
import { PlanTree, type TreeProps } from "./PlanTree.tsx";
import { usePuzzle } from "./usePuzzle.ts";

export interface SoFarProps extends TreeProps {
  puzzle?: PlanPuzzle;
  /** Where the puzzle is, when that is not on this page. */
  puzzleLesson?: string;
  /** Shown under the steps when there is nothing to say of a puzzle. */
  note?: ComponentChildren;
}

/** A plan that holds back the answer to its lesson's puzzle, and grows when that is solved. */
export function TreeSoFar({ puzzle, puzzleLesson, note, steps, ...tree }: SoFarProps): JSX.Element {
  const { isClosed, isJustSolved, open } = usePuzzle(puzzle);
  const shown = puzzle && isClosed ? withoutAnswer(steps, puzzle) : steps;
  return (
    <>
      {/* The slider starts again when the plan gains levels. */}
      <PlanTree key={shown.length} {...tree} steps={shown} grows={isJustSolved} />
      <div class="plan-more" aria-live="polite">
        {isClosed ? (
          <p data-closed>
            <b>Your turn first.</b> {puzzleLesson ? `“${puzzleLesson}”` : "This lesson"} has planning for you
            to do. When you have done it, our plan grows here.{" "}
            <button type="button" class="bare-button" disabled={!open} onClick={open}>
              Show it anyway
            </button>
          </p>
        ) : isJustSolved ? (
          <p data-grown>
            <b>You worked it out!</b> Here is our plan so far. Compare it with yours.
          </p>
        ) : (
          note
        )}
      </div>
    </>
  );
}
