/** The flags of `grade` that change a class's rows, extensions and manual marks. */
import { InputError } from "../../core/base/inputError.ts";
import { counted } from "../../core/base/words.ts";
import { attemptsOf } from "../../core/grading/attempts.ts";
import { countAttempt, mergeRows, removeRows, restoreRow, splitRow } from "../../core/grading/editRows.ts";
import { holdersOf } from "../../core/grading/extensionList.ts";
import { readOwnDeadline } from "../../core/grading/extensions.ts";
import { allAnswered } from "../../core/grading/manualMarks.ts";
import { allRows, type Results } from "../../core/grading/results.ts";
import { withExtensions, withoutExtensions } from "../../core/grading/settle.ts";
import { UsageError } from "../shared/exit.ts";
import { namedStudent, rowsCalled, sidesOf } from "./namedStudent.ts";

/** `flag` is the flag and its value as they were typed, for messages. */
type Edit = (results: Results, value: string, flag: string) => Results;

function onAttempt(edit: (results: Results, key: string, id: string) => Results): Edit {
  return (results, value, flag) => {
    const [who, number] = sidesOf(flag, value, "Nia Okafor=1");
    const row = namedStudent(flag, who, results.students);
    const attempts = attemptsOf(row);
    const attempt = attempts[Number(number) - 1];
    if (attempt) return edit(results, row.student.key, attempt.id);
    throw new InputError(`${row.student.name} has ${counted(attempts.length, "attempt")}, numbered from 1.`);
  };
}

/** In the order in which they are applied, so that an attempt's number is the one that the last run showed. */
const EDITS = {
  restore(results, who, flag): Results {
    if (results.removed.length === 0) throw new InputError("No row has been removed.");
    return restoreRow(results, namedStudent(flag, who, results.removed).student.key);
  },
  count: onAttempt(countAttempt),
  split: onAttempt(splitRow),
  merge(results, value, flag): Results {
    const [one, other] = sidesOf(flag, value, "Nia Okafor=nia");
    const keyOf = (who: string): string => namedStudent(flag, who, results.students).student.key;
    return keyOf(one) === keyOf(other) ? results : mergeRows(results, keyOf(one), keyOf(other));
  },
  removeExtension(results, who, flag): Results {
    const written = results.extensions.filter(({ student }) => student === who.trim());
    const isNamed = written.length === 0 || rowsCalled(who, results.students).length > 0;
    const row = isNamed ? namedStudent(flag, who, results.students) : undefined;
    const held = [...holdersOf(results.extensions, row ? [row] : [])].filter(([, rows]) => rows.length > 0);
    if (written.length + held.length === 0) throw new InputError("That student has no extension.");
    return withoutExtensions(results, [...written, ...held.map(([one]) => one)]);
  },
  extend(results, value, flag): Results {
    const [who, time] = sidesOf(flag, value, "Nia Okafor=2026-11-05 23:59");
    const { key, name } = namedStudent(flag, who, results.students).student;
    return withExtensions(results, [{ student: name, key, at: readOwnDeadline(results.lab, time) }]);
  },
  remove(results, who, flag): Results {
    const { student } = namedStudent(flag, who, allRows(results));
    return results.removed.some((row) => row.student === student)
      ? results
      : removeRows(results, [student.key]);
  },
} satisfies Record<string, Edit>;

export interface EditOptions extends Partial<Record<keyof typeof EDITS, string[]>> {
  scaleMarks?: boolean;
  keepMarks?: boolean;
}

export function withEdits(graded: Results, options: EditOptions): Results {
  let results = graded;
  for (const [name, edit] of Object.entries(EDITS) as [keyof typeof EDITS, Edit][])
    for (const value of options[name] ?? []) {
      const flag = `--${name.replace("Extension", "-extension")} ${value}`;
      try {
        results = edit(results, value, flag);
      } catch (error) {
        throw error instanceof InputError ? new UsageError(`${flag}: ${error.message}`) : error;
      }
    }
  if (options.scaleMarks) results = allAnswered(results, "scale");
  return options.keepMarks ? allAnswered(results, "keep") : results;
}
