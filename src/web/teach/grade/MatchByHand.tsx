import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { matchStudents, peopleIn } from "../../../core/grading/gradebook/match.ts";
import { labelOf } from "../../../core/grading/gradebook/matchLists.ts";
import type { Gradebook } from "../../../core/grading/gradebook/read.ts";
import { isMissing } from "../../../core/grading/marks.ts";
import { byName } from "../../../core/grading/reports/wording.ts";
import type { Results, StudentResult } from "../../../core/grading/results.ts";

interface Props {
  book: Gradebook;
  results: Results;
  /** A row's id by a student's key. */
  confirmed: Record<string, string>;
  onChange(confirmed: Record<string, string>): void;
}

/** Namesakes with no id are told apart by a file's name. */
function labelFor({ student, work }: StudentResult): string {
  return labelOf({ name: student.name, id: student.lmsId ?? Object.values(work)[0]?.file });
}

/** Says which row is a student's, where no id settles it. */
export function MatchByHand({ book, results, confirmed, onChange }: Props): JSX.Element | null {
  const [key, setKey] = useState("");
  const people = peopleIn(book);
  const everyone = byName(results.students.filter((result) => !isMissing(result)));
  const matches = matchStudents(
    book,
    people,
    everyone.map(({ student }) => student),
    confirmed,
  );
  const unsure = everyone.filter((_, index) => matches[index]?.by !== "id" || !matches[index].person);
  if (unsure.length === 0) return null;
  const rowId = confirmed[key] ?? matches.find(({ student }) => student.key === key)?.person?.id ?? "";

  return (
    <details class="grade-list">
      <summary>Match a student by hand</summary>
      <div class="grade-fields">
        <label class="lab-field">
          The work of
          <select value={key} onChange={(event) => setKey(event.currentTarget.value)}>
            <option value="">Choose a student</option>
            {unsure.map((result) => (
              <option key={result.student.key} value={result.student.key}>
                {labelFor(result)}
              </option>
            ))}
          </select>
        </label>
        <label class="lab-field">
          Goes in the row of
          <select
            value={rowId}
            disabled={key === ""}
            onChange={(event) => onChange({ ...confirmed, [key]: event.currentTarget.value })}
          >
            <option value="">Nobody</option>
            {people.map((person) => (
              <option key={person.row.number} value={person.id}>
                {labelOf(person)}
              </option>
            ))}
          </select>
        </label>
      </div>
    </details>
  );
}
