/** Each student's total, as read back from each thing that a teacher can take away. */
import Papa from "papaparse";
import { fillGradebook } from "../../../src/core/grading/gradebook/fill.ts";
import { readGradebook } from "../../../src/core/grading/gradebook/read.ts";
import { markOf } from "../../../src/core/grading/marks.ts";
import { feedbackText } from "../../../src/core/grading/reports/feedback.ts";
import { feedbackPaths } from "../../../src/core/grading/reports/feedbackNames.ts";
import { reportFiles } from "../../../src/core/grading/reports/reportFiles.ts";
import { byName } from "../../../src/core/grading/reports/wording.ts";
import type { Results } from "../../../src/core/grading/results.ts";
import { readResults } from "../../../src/core/grading/resultsFile.ts";
import { outOf } from "../../../src/core/labs/points.ts";
import type { Totals } from "./model.ts";

export const numberIn = (text: string | undefined) =>
  text && /^[\d.]+$/.test(text) ? Number(text) : undefined;
export const totalInFeedback = (page: string) => numberIn(/Total: ([\d.]+) out of/.exec(page)?.[1]);

const rowsIn = (csv: string) =>
  Papa.parse<Record<string, string>>(csv, { header: true, skipEmptyLines: true }).data;

/** `texts` are in order of name, as in every table. */
export function inOrder({ students }: Results, texts: (string | undefined)[]): Totals {
  return Object.fromEntries(
    byName(students).map(({ student }, index) => [student.key, numberIn(texts[index])]),
  );
}

/** Every student is matched by hand to a row of their own. */
function inGradebook(results: Results): Totals {
  const keys = results.students.map(({ student }) => student.key);
  const lines = [
    "Student,ID,Lab 6 (1)",
    `Points Possible,,${outOf(results.lab)}`,
    ...keys.map((_, id) => `Row ${id},${id},`),
  ];
  const book = readGradebook(Buffer.from(lines.join("\n")), "book.csv");
  const confirmed = Object.fromEntries(keys.map((key, id) => [key, String(id)]));
  const filled = rowsIn(Buffer.from(fillGradebook(book, results, { confirmed }).bytes).toString());
  return Object.fromEntries(
    keys.map((key, id) => [key, numberIn(filled.find(({ ID }) => ID === String(id))?.["Lab 6 (1)"])]),
  );
}

export function filesOf(results: Results): Map<string, string> {
  return new Map(reportFiles(results, { pairs: [], published: [], tooShort: [] }));
}

/** `files` are the reports, by their paths. */
export function exportedTotals(results: Results, files = filesOf(results)): Record<string, Totals> {
  const each = (from: Results, totalOf: (row: Results["students"][number]) => number | undefined) =>
    Object.fromEntries(from.students.map((row) => [row.student.key, totalOf(row)]));
  const saved = readResults(files.get("results.json"), "results.json");
  const paths = feedbackPaths(results);
  return {
    "grades.csv": inOrder(
      results,
      rowsIn(files.get("grades.csv")).map(({ total }) => total),
    ),
    "index.html": inOrder(
      results,
      [...files.get("index.html").matchAll(/data-points="[^"]*"><b>(.*?)<\/b>/g)].map(([, text]) => text),
    ),
    "results.json": each(saved, (row) => markOf(saved.lab, row).total),
    "feedback pages": each(results, ({ student }) => totalInFeedback(files.get(paths.get(student.key)))),
    "feedback text": each(results, (row) =>
      numberIn(/^Lab 6: ([\d.]+) out of/.exec(feedbackText(results, row))?.[1]),
    ),
    gradebook: inGradebook(results),
  };
}
