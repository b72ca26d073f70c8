import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { type Confirmed, type MatchOptions, matchStudents } from "../../../core/grading/gradebook/match.ts";
import { rowLabel } from "../../../core/grading/gradebook/matchLists.ts";
import type { Gradebook } from "../../../core/grading/gradebook/read.ts";
import { isMissing } from "../../../core/grading/marks.ts";
import { byName, workLabel } from "../../../core/grading/reports/wording.ts";
import type { Results } from "../../../core/grading/results.ts";
import { Button } from "../../ui/Button.tsx";

interface Props {
  book: Gradebook;
  results: Results;
  options: MatchOptions;
  onChange(confirmed: Confirmed): void;
}

/** Says which row is a student's, or which rows are those of a group. */
export function MatchByHand({ book, results, options, onChange }: Props): JSX.Element | null {
  const [key, setKey] = useState("");
  const { confirmed = {} } = options;
  const everyone = useMemo(() => byName(results.students.filter((result) => !isMissing(result))), [results]);
  const { people, matches } = useMemo(() => {
    const students = everyone.map(({ student }) => student);
    return matchStudents(book, students, options);
  }, [book, everyone, options]);
  if (everyone.length === 0) return null;

  const isSettled = (index: number): boolean => {
    const match = matches[index];
    return match !== undefined && match.by !== "name" && match.rows.length > 0;
  };
  const studentOptions = (label: string, settled: boolean): JSX.Element | false => {
    const some = everyone.filter((_, index) => isSettled(index) === settled);
    return (
      some.length > 0 && (
        <optgroup label={label}>
          {some.map((result) => (
            <option key={result.student.key} value={result.student.key}>
              {workLabel(result)}
            </option>
          ))}
        </optgroup>
      )
    );
  };

  const match = matches.find(({ student }) => student.key === key);
  const ids = match?.claimed.map(({ id }) => id) ?? [];
  const isOpen = ids.length === 0 && Boolean(match?.candidates.length);
  function choose(place: number, id: string): void {
    const chosen = ids.toSpliced(place, 1, id).filter(Boolean);
    onChange({ ...confirmed, [key]: chosen.length > 1 ? chosen : (chosen[0] ?? "") });
  }
  function forget(): void {
    const { [key]: _, ...others } = confirmed;
    onChange(others);
  }

  return (
    <details class="grade-list">
      <summary>Match a student by hand</summary>
      <div class="grade-fields">
        <label class="lab-field">
          The work of
          <select value={key} onChange={(event) => setKey(event.currentTarget.value)}>
            <option value="">Choose a student</option>
            {studentOptions("To check", false)}
            {studentOptions("Matched", true)}
          </select>
        </label>
        {/* The last field is empty, for one more row. */}
        {[...ids, ""].map((id, place) => (
          <label key={place} class="lab-field">
            {place === 0 ? "Goes in the row of" : "And in that of"}
            <select
              value={isOpen ? "?" : id}
              disabled={!match}
              onChange={(event) => choose(place, event.currentTarget.value)}
            >
              {isOpen && (
                <option value="?" disabled>
                  Choose a row
                </option>
              )}
              <option value="">{place === 0 ? "Nobody" : "Nobody else"}</option>
              {people
                .filter((person) => person.id === id || !ids.includes(person.id))
                .map((person) => (
                  <option key={person.row.number} value={person.id}>
                    {rowLabel(person)}
                  </option>
                ))}
            </select>
          </label>
        ))}
      </div>
      {match?.by === "instructor" && (
        <div class="lab-row">
          <Button onClick={forget}>Forget this match</Button>
        </div>
      )}
    </details>
  );
}
