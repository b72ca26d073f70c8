import type { Lab } from "../../labs/lab.ts";
import { attemptsOf, countedAttempt, hasWork, sourcesIn, workUpTo } from "../attempts.ts";
import { markOf } from "../marks.ts";
import { type Attempt, noManual, type StudentResult } from "../results.ts";
import { totalText, wallTime } from "./wording.ts";

export interface ListedAttempt {
  attempt: Attempt;
  /** From 1, oldest first. */
  number: number;
  counts: boolean;
  /** Its files, its time, and the total that it earns with no manual mark. */
  text: string;
}

const MOST_FILES = 3;

/** A student's attempts, with what an instructor needs to tell them apart. */
export function attemptList(lab: Lab, row: StudentResult): ListedAttempt[] {
  const attempts = attemptsOf(row);
  const counted = countedAttempt(attempts, row.chosen);
  return attempts.map((attempt, index) => {
    const files = [...new Set(Object.values(sourcesIn(attempt)).map(({ file }) => file))];
    const mark = markOf(lab, { ...row, ...workUpTo(attempts, attempt), manual: noManual() });
    const parts = [
      files.slice(0, MOST_FILES).join(", ") + (files.length > MOST_FILES ? ", …" : ""),
      attempt.from.key !== row.student.key && `from ${attempt.from.name}`,
      attempt.arrival.kind === "time" && wallTime(attempt.arrival.at),
      mark.lateness.kind === "late" && "late",
      !hasWork(attempt) && "no work that could be read",
      hasWork(attempt) &&
        (mark.total === undefined ? totalText(mark) : `earns ${totalText(mark)} out of ${mark.outOf}`),
    ];
    return {
      attempt,
      number: index + 1,
      counts: attempt === counted,
      text: parts.filter(Boolean).join("; "),
    };
  });
}
