import { isAttempt } from "../../core/exercises/answer.ts";
import { exercisePoints } from "../../core/grading/marks.ts";
import type { Skipped } from "../../core/grading/results.ts";
import type { Lab } from "../../core/labs/lab.ts";
import { placeOf, ROWS, type Saved } from "../../core/work/table.ts";
import { type Slot, slot } from "../storage/store.ts";
import type { LabTask } from "./labView.ts";
import { draftOf } from "./labWork.ts";

export const STATES = {
  missing: "Not started",
  unchecked: "Not checked yet",
  changed: "Changed since its check",
  failing: "Not passing yet",
  passed: "Passed",
} as const;

export interface Standing {
  task: LabTask;
  state: keyof typeof STATES;
  /** Absent unless the work in the editor has been checked. */
  earned?: number;
  skipped?: Skipped;
}

export function latestCheck(lab: Lab, task: LabTask): Slot<Saved<"check">> {
  return slot(ROWS.check, placeOf(lab), task.id);
}

export function needsReview(lab: Lab, { form }: LabTask): boolean {
  return !form && (lab.style > 0 || lab.types > 0);
}

/** Live: a component that calls this runs again as the student types or checks. */
export function standingOf(lab: Lab, task: LabTask): Standing {
  const source = draftOf(lab, task).source();
  if (!isAttempt(source, task)) return { task, state: "missing" };
  const checked = latestCheck(lab, task).get();
  if (!checked || checked.packHash !== task.packHash) return { task, state: "unchecked" };
  if (checked.source !== source) return { task, state: "changed" };
  if (needsReview(lab, task) && !checked.review) return { task, state: "unchecked" };

  const { score, review = { typeErrors: [], style: [] } } = checked;
  const verdict = score === 1 ? "pass" : "fail";
  const earned = exercisePoints(lab, task, {
    report: { exercise: task.id, verdict, score, tests: [], notes: [] },
    ...review,
  });
  return { task, state: verdict === "pass" ? "passed" : "failing", earned, skipped: review.skipped };
}

export function awaitsCheck({ state }: Standing): boolean {
  return state === "unchecked" || state === "changed";
}
