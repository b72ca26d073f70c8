import { attemptsOf } from "../../core/grading/attempts.ts";
import { spellingsOf, wordsOf } from "../../core/grading/extensionList.ts";
import type { StudentResult } from "../../core/grading/results.ts";
import type { Student } from "../../core/grading/submission.ts";
import { UsageError } from "../shared/exit.ts";

/** The two sides of a flag's `STUDENT=VALUE`. `flag` is the flag as it was typed, for the message. */
export function sidesOf(flag: string, text: string, example: string): [student: string, value: string] {
  const [, student, value] = /^(.+)=([^=]*)$/s.exec(text) ?? [];
  if (student === undefined || value === undefined)
    throw new UsageError(`${flag}: Write it as "${example}".`);
  return [student, value.trim()];
}

/** The rows that a key, a name or an LMS's id stands for. A merged row still answers to each of its old ones. */
export function rowsCalled(who: string, rows: readonly StudentResult[]): StudentResult[] {
  const fits = ({ key, name, lmsId }: Student): boolean => [key, name, lmsId].includes(who.trim());
  const ways = [
    (row: StudentResult) => row.student.key === who,
    (row: StudentResult) => fits(row.student),
    (row: StudentResult) => attemptsOf(row).some(({ from }) => fits(from)),
    (row: StudentResult) => spellingsOf(who).includes(wordsOf(row.student.name).join("")),
  ];
  return ways.map((way) => rows.filter(way)).find(({ length }) => length > 0) ?? [];
}

export function namedStudent(flag: string, who: string, rows: readonly StudentResult[]): StudentResult {
  const named = rowsCalled(who, rows);
  const [row] = named;
  if (row && named.length === 1) return row;
  const aboutGroups = rows.some(({ student }) => student.members)
    ? " For group work, give the group's name."
    : "";
  const reason =
    named.length > 1
      ? `More than one student has that name. Give one of: ${named.map(({ student }) => student.key).join(", ")}.`
      : `No work came from a student of that name.${aboutGroups}`;
  throw new UsageError(`${flag}: ${reason}`);
}
