/** All that a student is told of an assignment. */

import { studentLab } from "../../core/exercises/inline/exercise.ts";
import { laterDeadline } from "../../core/grading/extensionList.ts";
import { arrivalAt, latenessOf } from "../../core/grading/lateness.ts";
import { isMissing, markOf } from "../../core/grading/marks.ts";
import type { Results, StudentResult } from "../../core/grading/results.ts";
import type { StudentAssignment } from "../../core/protocol/shapes.ts";
import { type Assignment, now } from "../db/tables.ts";
import { labIn } from "../grading/storedLab.ts";
import type { Backend } from "../grading/task.ts";
import { summaryOf } from "./assignment.ts";
import { markingsOf } from "./markings.ts";
import { receiptsOf } from "./receipts.ts";
import { assignmentResults } from "./results.ts";

/** Undefined before the release, and for a student who has no work, mark or comment. */
export async function releasedTo(
  backend: Backend,
  assignment: Assignment,
  student: string,
): Promise<{ results: Results; result: StudentResult } | undefined> {
  if (!assignment.released) return undefined;
  const results = await assignmentResults(backend, assignment, student);
  const [result] = results.students;
  return result && (!isMissing(result) || result.manual.comment.trim()) ? { results, result } : undefined;
}

export async function studentAssignment(
  backend: Backend,
  assignment: Assignment,
  student: string,
): Promise<StudentAssignment> {
  const lab = labIn(assignment);
  const [marking] = await markingsOf(backend.db, assignment, student);
  const extendedTo = laterDeadline(lab, marking?.extended_to);
  const released = await releasedTo(backend, assignment, student);
  const mark = released && !isMissing(released.result) && markOf(lab, released.result);
  const lateness = latenessOf(lab, arrivalAt(now(), lab), extendedTo);
  return {
    ...summaryOf(assignment, extendedTo),
    lab: studentLab(lab),
    ...(extendedTo && { extendedTo }),
    ...(lateness.kind === "late" && { latenessNow: lateness.text }),
    receipts: await receiptsOf(backend.db, assignment, student),
    ...(mark && { mark: { total: mark.total, outOf: mark.outOf } }),
    ...(released && !mark && { hasOnlyComment: true }),
  };
}
