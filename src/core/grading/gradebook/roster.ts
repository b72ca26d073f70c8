import { cellAt } from "../../base/csvTable.ts";
import { withLmsTime } from "../attempts.ts";
import type { Results, StudentResult } from "../results.ts";
import { settled } from "../settle.ts";
import { type NamedColumns, timeColumn } from "./columns.ts";
import { matchStudents, peopleIn } from "./match.ts";
import { readMoodleTime } from "./moodleTime.ts";
import type { Gradebook } from "./read.ts";

/** Gives the students who match on an id their proper names, and the times at which Moodle received their work. */
export function withRoster(results: Results, book: Gradebook, named: NamedColumns = {}): Results {
  const everyone = results.students.map(({ student }) => student);
  const matches = matchStudents(book, peopleIn(book, named.idColumn), everyone);
  const times = timeColumn(book, named);
  const students = results.students.map((result, index): StudentResult => {
    const { by, person } = matches[index] ?? {};
    // Work that came to a classroom server has no time in the LMS.
    if (by !== "id" || !person || !result.student.lms) return result;
    const at = readMoodleTime(cellAt(person.row, times));
    return {
      ...(at ? withLmsTime(result, at) : result),
      student: { ...result.student, name: person.name || result.student.name },
    };
  });
  return settled({ ...results, students });
}
