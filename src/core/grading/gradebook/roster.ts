import { cellAt } from "../../base/csvTable.ts";
import { attemptsOf, withLmsTime } from "../attempts.ts";
import { laterDeadline } from "../extensionList.ts";
import { OTHER_NAME } from "../intake/remarks.ts";
import type { Results, StudentResult } from "../results.ts";
import { withExtensions } from "../settle.ts";
import type { NamedColumns } from "./columns.ts";
import { mayBeCanvasGroup } from "./groups.ts";
import { lmsExtensions } from "./lmsExtensions.ts";
import { matchStudents } from "./match.ts";
import { rowLabel } from "./matchLists.ts";
import { readMoodleTime } from "./moodleTime.ts";
import type { Person } from "./people.ts";
import type { Gradebook } from "./read.ts";
import { timeColumn } from "./worksheet.ts";

/** A group's id must not be taken for a participant's, by an extension or by a reader. */
function asGroup(result: StudentResult, members: Person[]): StudentResult {
  const { lmsId: _, ...student } = result.student;
  return {
    ...result,
    student: { ...student, members: members.map(({ id }) => id) },
    attempts: attemptsOf(result).map((attempt) => ({
      ...attempt,
      remarks: attempt.remarks.filter((remark) => !remark.startsWith(OTHER_NAME)),
    })),
  };
}

function asPerson(result: StudentResult, person: Person): StudentResult {
  const { student } = result;
  if (mayBeCanvasGroup(student, person)) return result;
  const name = person.name || (student.lms === "moodle" ? rowLabel(person) : student.name);
  return { ...result, student: { ...student, name } };
}

/** Gives students their proper names, groups their members, and both Moodle's times and extensions. */
export function withRoster(results: Results, book: Gradebook, named: NamedColumns = {}): Results {
  const everyone = results.students.map(({ student }) => student);
  const { matches } = matchStudents(book, everyone, { ...named, confirmed: {} });
  const times = timeColumn(book, named);
  const students = results.students.map((result, index): StudentResult => {
    const { by, claimed = [] } = matches[index] ?? {};
    const [person] = claimed;
    // Work that came to a classroom server has no time in the LMS.
    if (by === "name" || !person || !result.student.lms) return result;
    // Every member's row has the group's time.
    const at = readMoodleTime(cellAt(person.row, times));
    const timed = at ? withLmsTime(result, at) : result;
    return by === "group" ? asGroup(timed, claimed) : asPerson(timed, person);
  });
  const deadlines = new Map(lmsExtensions(book, named).map(({ student, at }) => [student, at]));
  const extensions = students.flatMap(({ student: { key, name } }, index) => {
    const latest = matches[index]?.rows
      .flatMap(({ id }) => deadlines.get(id) ?? [])
      .sort()
      .at(-1);
    const at = laterDeadline(results.lab, latest);
    return at ? { student: name, key, at, from: book.format.title } : [];
  });
  return withExtensions({ ...results, students }, extensions);
}
