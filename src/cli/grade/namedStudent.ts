import type { StudentResult } from "../../core/grading/results.ts";
import { UsageError } from "../shared/exit.ts";

/** The two sides of a flag's `STUDENT=VALUE`. `flag` is the flag as it was typed, for the message. */
export function sidesOf(flag: string, text: string, example: string): [student: string, value: string] {
  const [, student, value] = /^(.+)=([^=]*)$/s.exec(text) ?? [];
  if (student === undefined || value === undefined)
    throw new UsageError(`${flag}: Write it as "${example}".`);
  return [student, value.trim()];
}

/** The row that a key, a name or an LMS's id stands for. */
export function namedStudent(flag: string, who: string, rows: readonly StudentResult[]): StudentResult {
  const named = rows.filter(({ student }) => [student.name, student.lmsId].includes(who.trim()));
  const row = rows.find(({ student }) => student.key === who) ?? (named.length === 1 ? named[0] : undefined);
  if (row) return row;
  const reason =
    named.length > 1
      ? `More than one student has that name. Give one of: ${named.map(({ student }) => student.key).join(", ")}.`
      : "No work came from a student of that name.";
  throw new UsageError(`${flag}: ${reason}`);
}
