import { isRecord, isText } from "../../core/base/guards.ts";
import { exercisePoints } from "../../core/grading/marks.ts";
import type { EvaluationSummary } from "../../core/grading/results.ts";
import type { Lab } from "../../core/labs/lab.ts";
import { type Slot, slot } from "../storage/store.ts";
import type { Task } from "./labView.ts";
import { draftOf, isAttempt, placeOf } from "./labWork.ts";

export type Review = Pick<EvaluationSummary, "typeErrors" | "style" | "unread">;

/** The latest check of a task. It counts only for this very code and this very pack. */
export interface Checked {
  source: string;
  packHash: string;
  score: number;
  /** Fetched only for a lab that gives marks for style or types. */
  review?: Review;
}

export const STATES = {
  missing: "Not started",
  unchecked: "Not checked yet",
  changed: "Changed since its check",
  failing: "Not passing yet",
  passed: "Passed",
} as const;

export interface Standing {
  task: Task;
  state: keyof typeof STATES;
  /** Absent unless the code in the editor has been checked. */
  earned?: number;
}

function isChecked(value: unknown): value is Checked {
  if (!isRecord(value) || !isText(value.source) || !isText(value.packHash)) return false;
  const { score, review } = value;
  const isReview = isRecord(review) && Array.isArray(review.typeErrors) && Array.isArray(review.style);
  return typeof score === "number" && (review === undefined || isReview);
}

export function latestCheck(lab: Lab, task: Task): Slot<Checked> {
  return slot(`checked:${placeOf(lab)}:${task.id}`, isChecked);
}

export function needsReview(lab: Lab): boolean {
  return lab.style > 0 || lab.types > 0;
}

/** Live: a component that calls this runs again as the student types or checks. */
export function standingOf(lab: Lab, task: Task): Standing {
  const source = draftOf(lab, task).source();
  if (!isAttempt(source, task)) return { task, state: "missing" };
  const checked = latestCheck(lab, task).get();
  if (!checked || checked.packHash !== task.packHash) return { task, state: "unchecked" };
  if (checked.source !== source) return { task, state: "changed" };
  if (needsReview(lab) && !checked.review) return { task, state: "unchecked" };

  const { score, review = { typeErrors: [], style: [] } } = checked;
  const verdict = score === 1 ? "pass" : "fail";
  const earned = exercisePoints(lab, task, {
    report: { exercise: task.id, verdict, score, tests: [], notes: [] },
    ...review,
  });
  return { task, state: verdict === "pass" ? "passed" : "failing", earned };
}

export function awaitsCheck({ state }: Standing): boolean {
  return state === "unchecked" || state === "changed";
}
