import { faultReason } from "../../checks/report.ts";
import type { Extension } from "../../labs/lab.ts";
import { extensionFor } from "../extensions.ts";
import { isMissing, markOf } from "../marks.ts";
import type { Results } from "../results.ts";
import { byName } from "./wording.ts";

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
  return byName(students)
    .filter((result) => !isMissing(result) && markOf(lab, result).total === undefined)
    .map(({ student }) => student.name);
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
export function gradingLists(results: Results, extensions: readonly Extension[]): List[] {
  const students = byName(results.students);
  const used = new Set(students.map(({ student }) => extensionFor(student, extensions)));
  const unsure = students.filter((result) => {
    const { kind, days } = markOf(results.lab, result).lateness;
    return kind === "unknown" || (kind === "late" && days === undefined);
  });
  return [
    ["Faults: Stepwise itself failed, so these have no total", faultsIn(results)],
    ["What went wrong", faultReasons(results)],
    missingList(results),
    [
      "Remarks",
      students.flatMap(({ student, remarks }) => remarks.map((remark) => `${student.name}: ${remark}`)),
    ],
    ["Files that belong to no student", results.unplaced],
    [
      "Extensions that match no student",
      extensions.filter((one) => !used.has(one)).map(({ student }) => student),
    ],
    [
      "Extensions",
      students.flatMap(({ student, extendedTo }) =>
        extendedTo ? `${student.name}: ${extendedTo.replace("T", " ")}` : [],
      ),
    ],
    ["Nothing deducted, since the LMS gave no time to go by", unsure.map(({ student }) => student.name)],
  ];
}
