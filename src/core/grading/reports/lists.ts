import { faultReason } from "../../checks/report.ts";
import { attemptsOf } from "../attempts.ts";
import { extensionTrouble, holdersOf } from "../extensionList.ts";
import { questionsOn } from "../manualMarks.ts";
import { isMissing, markOf } from "../marks.ts";
import { allRows, type Results, type StudentResult } from "../results.ts";
import { byName, namer, questionText } from "./wording.ts";

export type List = [heading: string, items: readonly string[]];

/** Leaves out the lists that are empty. An item takes one line, whatever a student put in it. */
export function listsText(lists: readonly List[], most: number = Number.POSITIVE_INFINITY): string {
  return lists
    .filter(([, items]) => items.length > 0)
    .map(([heading, items]) => {
      const lines = items.slice(0, most).map((item) => `  ${item.replace(/\s+/g, " ")}\n`);
      const rest = items.length > most ? `  and ${items.length - most} more\n` : "";
      return `\n${heading} (${items.length})\n${lines.join("")}${rest}`;
    })
    .join("");
}

/** The rows that a fault has left without a total. */
export function faultsIn({ lab, students }: Results): string[] {
  const isStruck = ({ work, manual }: StudentResult): boolean =>
    manual.total === undefined &&
    lab.exercises.some(({ id }) => work[id]?.report.verdict === "fault" && manual.points[id] === undefined);
  return byName(students.filter(isStruck)).map(({ student }) => student.name);
}

/** Each manual mark that has left its student without a total. */
export function questionsList(results: Results): List {
  const nameOf = namer(results.students);
  const items = byName(results.students).flatMap((row) =>
    questionsOn(results.lab, row).map((one) => `${nameOf(row.student)}: ${questionText(results, one)}`),
  );
  return ["Manual marks to confirm: until you do, these have no total", items];
}

function missingList({ students }: Results): List {
  const missing = byName(students.filter(isMissing));
  return ["Missing: handed in nothing, and have no mark", missing.map(({ student }) => student.name)];
}

/** Each fault's reason once, however many files it struck. */
export function faultReasons({ students }: Results): string[] {
  const reports = students.flatMap(({ work }) => Object.values(work).map(({ report }) => report));
  const faults = reports.filter(({ verdict }) => verdict === "fault");
  return [...new Set(faults.map((report) => `${report.exercise}: ${faultReason(report)}`))];
}

/** What the instructor should look at before using the grades. */
export function gradingLists(results: Results): List[] {
  const students = byName(results.students);
  const unsure = students.filter((result) => {
    const { kind, days } = markOf(results.lab, result).lateness;
    return kind === "unknown" || (kind === "late" && days === undefined);
  });
  const needsWorksheet = (row: StudentResult): boolean =>
    row.arrival.kind === "unknown" && attemptsOf(row).every(({ from }) => from.lms === "moodle");
  const nameOf = namer(students);
  const names = (rows: StudentResult[]): string[] => rows.map(({ student }) => nameOf(student));
  return [
    ["Faults: Stepwise itself failed, so these have no total", faultsIn(results)],
    ["What went wrong", faultReasons(results)],
    missingList(results),
    [
      "Remarks",
      students.flatMap(({ student, remarks }) => remarks.map((remark) => `${nameOf(student)}: ${remark}`)),
    ],
    ["Files that belong to no student", results.unplaced],
    [
      "Nothing deducted, since the LMS gave no time to go by",
      names(unsure.filter((row) => !needsWorksheet(row))),
    ],
    [
      "Nothing deducted: Moodle's times are in its grading worksheet, so give the newest as your gradebook",
      names(unsure.filter(needsWorksheet)),
    ],
  ];
}

export function extensionLists(results: Results): List[] {
  const nameOf = namer(results.students);
  const holders = [...holdersOf(results.extensions, allRows(results))];
  return [
    [
      "Extensions that match no student",
      holders.flatMap(([{ student }, rows]) => (rows.length > 0 ? [] : student)),
    ],
    [
      "Extensions to check",
      holders.flatMap(([one, rows]) => {
        const trouble = rows.length > 0 && extensionTrouble(results.lab, one, rows);
        return trouble ? `${one.student}: ${trouble}` : [];
      }),
    ],
    [
      "Extensions",
      byName(results.students).flatMap(({ student, extendedTo }) =>
        extendedTo ? `${nameOf(student)}: ${extendedTo.replace("T", " ")}` : [],
      ),
    ],
  ];
}
