import { counted } from "../../../core/base/words.ts";
import { type Mark, markOf } from "../../../core/grading/marks.ts";
import type { Results, StudentResult } from "../../../core/grading/results.ts";
import type { Lab } from "../../../core/labs/lab.ts";

export interface StudentRow {
  key: string;
  result: StudentResult;
  mark: Mark;
  /** Why this student needs a look. */
  flags: string[];
}

/** Whose work to show, and the keys that Previous and Next go through. */
export interface StudentVisit {
  key: string;
  exercise?: string;
  among: readonly string[];
}

/** What each part of the view is given. */
export interface PartProps {
  results: Results;
  /** In order of name. */
  rows: readonly StudentRow[];
  onVisit(visit: StudentVisit): void;
}

function flagsOf(result: StudentResult, { total, lack, lateness }: Mark, hasTimes: boolean): string[] {
  const { remarks, manual } = result;
  const isTimeOpen = lateness.kind === "unknown" || (lateness.kind === "late" && lateness.days === undefined);
  return [
    total === undefined && lack === "fault" && "Fault",
    lack === "to confirm" && "Confirm your mark",
    remarks.length > 0 && counted(remarks.length, "remark"),
    hasTimes && isTimeOpen && manual.total === undefined && "Check the time",
  ].filter((flag) => flag !== false);
}

/** Whether the LMS said when anyone's work came. If not, a flag on every row would hide the other flags. */
export function hasAnyTimes({ students }: Results): boolean {
  return students.some(({ arrival }) => arrival.kind !== "unknown");
}

/** Lateness is slow to work out, so a student who has not changed keeps their row. */
export function rowMaker(lab: Lab, hasTimes: boolean): (result: StudentResult) => StudentRow {
  const made = new WeakMap<StudentResult, StudentRow>();
  return (result) => {
    const known = made.get(result);
    if (known) return known;
    const mark = markOf(lab, result);
    const row = { key: result.student.key, result, mark, flags: flagsOf(result, mark, hasTimes) };
    made.set(result, row);
    return row;
  };
}
