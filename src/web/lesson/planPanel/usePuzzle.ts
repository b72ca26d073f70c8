import { useRef, useState } from "preact/hooks";
import type { PlanPuzzle } from "../../../core/courses/planSoFar.ts";
import { ROWS } from "../../../core/work/table.ts";
import { isPassed, isVisited } from "../../storage/progress.ts";
import { slot } from "../../storage/store.ts";
import { useHydrated } from "../../ui/useHydrated.ts";

interface PuzzleState {
  /** It is closed in the built page too, so a page with no script gives nothing away. */
  isClosed: boolean;
  /** It was solved while this page was open. */
  isJustSolved: boolean;
  /** Absent until the page is live. */
  open?(): void;
}

function isSolved({ orders, exercises }: PlanPuzzle): boolean {
  return orders.every((name) => slot(ROWS.order, name).get()?.done) && exercises.every(isPassed);
}

function hasMovedOn({ laterExercises, laterLessons }: PlanPuzzle): boolean {
  return laterExercises.some(isPassed) || laterLessons.some(isVisited);
}

/** Whether the answer to a lesson's puzzle is still held back from this learner. */
export function usePuzzle(puzzle: PlanPuzzle | undefined): PuzzleState {
  const isLive = useHydrated();
  const [isAskedFor, setAskedFor] = useState(false);
  const wasClosed = useRef(false);
  const hasSolved = isLive && puzzle !== undefined && isSolved(puzzle);
  const isClosed = puzzle !== undefined && !(hasSolved || isAskedFor || (isLive && hasMovedOn(puzzle)));
  if (isLive && isClosed) wasClosed.current = true;
  return {
    isClosed,
    isJustSolved: hasSolved && wasClosed.current,
    open: isLive ? () => setAskedFor(true) : undefined,
  };
}
