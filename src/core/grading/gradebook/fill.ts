import { cellAt, numberIn, type Row, rewriteRow } from "../../base/csvTable.ts";
import { defined } from "../../base/defined.ts";
import { InputError } from "../../base/inputError.ts";
import { encodeFile } from "../../base/text.ts";
import { isMissing, type Mark, markOf } from "../marks.ts";
import type { Results } from "../results.ts";
import { columnOf, decimalMarkOf, gradeColumn, pointsOf } from "./columns.ts";
import { type MatchOptions, matchStudents } from "./match.ts";
import { type MatchLists, matchLists, rowLabel } from "./matchLists.ts";
import { CLOCK } from "./moodleTime.ts";
import { lmsNotes, noteOn } from "./notes.ts";
import type { Person } from "./people.ts";
import type { Gradebook } from "./read.ts";
import { commentCell, timeColumn } from "./worksheet.ts";

export type FillOptions = MatchOptions;

export interface FilledGradebook extends MatchLists {
  lms: Gradebook["lms"];
  bytes: Uint8Array;
  fileName: string;
  /** The header of the column that was filled in. */
  column: string;
  filled: number;
  /** Sentences for the instructor: marks that were scaled, and each cell that was left alone, with the reason. */
  notes: string[];
}

const WHY_NO_MARK: Record<NonNullable<Mark["lack"]>, string> = {
  "no mark": "nothing was handed in",
  "to confirm": "a manual mark has yet to be confirmed",
  waiting: "the work is not graded yet",
  fault: "a check had a fault, so there is no mark",
};
const EXCUSED = /^(EX|Excused|Exempt|N\/A)$/i;

function reasonToSkip(book: Gradebook, { row }: Person, column: number): string | undefined {
  const cell = cellAt(row, column);
  if (EXCUSED.test(cell)) return `the gradebook says ${cell}`;
  const canChange = cellAt(row, columnOf(book, undefined, "Grade can be changed"));
  return /^no$/i.test(canChange) ? "the grade is locked in Moodle" : undefined;
}

function write(book: Gradebook, people: Person[], changes: Map<Row, Map<number, string>>): Uint8Array {
  // In Canvas a blank cell erases a score, so only the students who were graded go back.
  const leftOut = new Set(book.lms === "canvas" ? people.map(({ row }) => row) : []);
  const lines = book.rows.map((row) => {
    const changed = changes.get(row);
    if (changed) return rewriteRow(row, changed, book.delimiter);
    return leftOut.has(row) ? "" : row.raw;
  });
  return encodeFile(book.head + lines.join(""), book.encoding);
}

/** The instructor's own export with the lab's marks in it, and everyone who needs a second look. */
export function fillGradebook(book: Gradebook, results: Results, options: FillOptions = {}): FilledGradebook {
  const { lab } = results;
  const column = gradeColumn(book, lab.title, options.column);
  const header = defined(book.headers[column], "the grade column");
  if (book.lms === "moodle" && book.headers[column + 1] === "Scale")
    throw new InputError(
      `${book.fileName} is marked on a scale, and Moodle would skip a number. Set the assignment's grade type to Point, and download it again.`,
    );
  // Canvas would turn any other column into an assignment, and the rest import comments in other ways.
  const comments = book.lms === "moodle" ? columnOf(book, options.commentColumn, "Feedback comments") : -1;
  // The row of a student who is left out here is listed as missing.
  const students = results.students.filter((result) => !isMissing(result));
  const everyone = students.map(({ student }) => student);
  const matching = matchStudents(book, everyone, options);

  const labPoints = lab.exercises.reduce((sum, { points }) => sum + points, 0);
  const statedPoints = pointsOf(book, column);
  const points = statedPoints || labPoints;
  const scale = labPoints > 0 ? points / labPoints : 1;
  const decimalMark = decimalMarkOf(book, column);
  const notes = new Set<string>();
  if (!statedPoints)
    notes.add(`The export gives no points for "${header}", so the marks are out of the lab's ${labPoints}.`);
  if (Math.abs(scale - 1) > 1e-9)
    notes.add(
      `The lab is out of ${labPoints} and "${header}" is out of ${points}, so the marks were scaled.`,
    );

  const changes = new Map<Row, Map<number, string>>();
  const replaced: string[] = [];
  const places = students.flatMap((result, index) =>
    (matching.matches[index]?.rows ?? []).map((person) => ({ result, person })),
  );
  for (const { result, person } of places) {
    const { total, lack } = markOf(lab, result);
    const reason = reasonToSkip(book, person, column);
    if (reason || total === undefined) {
      notes.add(`${rowLabel(person)} was not filled in: ${reason ?? WHY_NO_MARK[lack ?? "fault"]}.`);
      continue;
    }
    const mark = (total * scale).toFixed(2);
    if (book.lms === "moodle" && Number(mark) > points)
      notes.add(`${rowLabel(person)} has more than ${points}, and Moodle skips a grade above its maximum.`);
    if ((numberIn(cellAt(person.row, column)) ?? Number(mark)) !== Number(mark))
      replaced.push(rowLabel(person));
    const cells = new Map([[column, mark.replace(".", decimalMark)]]);
    // A blank comment would erase the one that Moodle has.
    const comment = result.manual.comment.trim();
    if (comment && comments >= 0) cells.set(comments, commentCell(comment));
    else if (comment && book.lms === "moodle")
      notes.add("Name the column for comments to have them filled in.");
    changes.set(person.row, cells);
  }

  const times = timeColumn(book, options);
  const isFilled = ({ row }: Person): boolean => changes.has(row);
  const hasWork = ({ row }: Person): boolean => CLOCK.test(cellAt(row, times));
  return {
    ...matchLists(matching, isFilled, hasWork),
    lms: book.lms,
    bytes: write(book, matching.people, changes),
    fileName: /\.xls$/i.test(book.fileName) ? "gradebook.xls" : "gradebook.csv",
    column: header,
    filled: changes.size,
    notes: [
      ...lmsNotes({ ...matching, book, options, isFilled, hasWork }),
      ...notes,
      ...noteOn(replaced, (who) => `Importing will replace a different mark for ${who}.`),
    ],
  };
}
