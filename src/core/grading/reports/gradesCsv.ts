import { csvText } from "../../base/csv.ts";
import { outOf } from "../../labs/points.ts";
import { isMissing, type Mark, markOf } from "../marks.ts";
import type { Results, StudentResult } from "../results.ts";
import { byName, cellText, questionText } from "./wording.ts";

/** Excel breaks the row at a cell of more than 32,767. */
const MOST_CHARACTERS = 5000;

function remarksOn(results: Results, { work, manual, remarks }: StudentResult, { questions }: Mark): string {
  const ids = results.lab.exercises.map(({ id }) => id);
  const missing = ids.filter((id) => !work[id]);
  const marked = [
    ...ids.filter((id) => id in manual.points),
    ...(manual.total === undefined ? [] : ["total"]),
  ];
  const all = [
    ...questions.map((one) => `To confirm: ${questionText(results, one)}`),
    ...remarks,
    ...(missing.length > 0 ? [`Missing: ${missing.join(", ")}.`] : []),
    ...(marked.length > 0 ? [`Manual mark: ${marked.join(", ")}.`] : []),
  ];
  return all.join(" ").replace(/\s+/g, " ").slice(0, MOST_CHARACTERS);
}

/** A row for each student, in order of name. A fault or a mark in question leaves the total blank, and a missing student has no marks. */
export function gradesCsv(results: Results): string {
  const { lab } = results;
  const ids = lab.exercises.map(({ id }) => id);
  const rows = byName(results.students).map((result) => {
    const mark = markOf(lab, result);
    const { points, lateness, penalty, total } = mark;
    const hasNothing = isMissing(result);
    return [
      result.student.name,
      result.student.lmsId,
      ...ids.map((id) => (hasNothing ? undefined : (points[id] ?? cellText(result, mark, id)))),
      lateness.text,
      hasNothing ? undefined : penalty,
      total,
      outOf(lab),
      hasNothing ? result.remarks.join(" ") || "Nothing was handed in." : remarksOn(results, result, mark),
      result.manual.comment.slice(0, MOST_CHARACTERS),
    ];
  });
  const headings = ["name", "id", ...ids, "lateness", "penalty", "total", "out of", "remarks", "comment"];
  return csvText([headings, ...rows]);
}
