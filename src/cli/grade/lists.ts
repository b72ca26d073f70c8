/** What `grade` says of rows and attempts, which the Teach page shows in other ways. */
import { absentFrom } from "../../core/grading/addWork.ts";
import { attemptsOf } from "../../core/grading/attempts.ts";
import { attemptList } from "../../core/grading/reports/attemptList.ts";
import type { List } from "../../core/grading/reports/lists.ts";
import { byName } from "../../core/grading/reports/wording.ts";
import { allRows, type Results, type StudentResult } from "../../core/grading/results.ts";
import type { Inputs } from "./inputs.ts";

export const ANSWERING =
  "Some manual marks wait for you, and their students have no total yet. Grade again with --scale-marks or --keep-marks, or open results.json on the Teach page to decide one by one.";

const names = (rows: readonly StudentResult[]): string[] => byName(rows).map(({ student }) => student.name);

/** A results file takes the place of the one in the output folder, which may have had work added since. */
function leftBehind(results: Results, saved: Results): StudentResult[] {
  const held = new Set(allRows(results).flatMap((row) => attemptsOf(row).map(({ id }) => id)));
  return allRows(saved).filter((row) => attemptsOf(row).some(({ id }) => !held.has(id)));
}

/** A change of marks does not show these. */
function commentsLeftBehind(results: Results, saved: Results): StudentResult[] {
  const blank = new Set(
    allRows(results).flatMap(({ student, manual }) => (manual.comment ? [] : student.key)),
  );
  return allRows(saved).filter(({ student, manual }) => manual.comment && blank.has(student.key));
}

export function rowLists(results: Results, { submissions, saved }: Inputs): List[] {
  const attempts = byName(results.students)
    .filter((row) => attemptsOf(row).length > 1)
    .flatMap((row) =>
      attemptList(results.lab, row).map(
        ({ number, counts, text }) => `${row.student.name}=${number}${counts ? " (counts)" : ""}: ${text}`,
      ),
    );
  return [
    ["Attempts: choose another with --count, or part two people's with --split", attempts],
    [
      "Not among these files, and kept: leave one out with --remove",
      submissions.length > 0 ? names(absentFrom(submissions, results)) : [],
    ],
    ["Removed: put one back with --restore", names(results.removed)],
    [
      "The results that you gave lack some work of these students, which is in results-before.json",
      saved ? names(leftBehind(results, saved)) : [],
    ],
    [
      "The results that you gave lack your comments for these students, which are in results-before.json",
      saved ? names(commentsLeftBehind(results, saved)) : [],
    ],
  ];
}
