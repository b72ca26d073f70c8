import type { JSX } from "preact";
import { attemptsOf, hasWork, sourcesIn } from "../../../core/grading/attempts.ts";
import { countAttempt, mergeRows, removeRows, splitRow } from "../../../core/grading/editRows.ts";
import { attemptList, type ListedAttempt } from "../../../core/grading/reports/attemptList.ts";
import { byName, titleOf, workLabel } from "../../../core/grading/reports/wording.ts";
import type { Results, StudentResult } from "../../../core/grading/results.ts";
import { Action, ActionForm } from "../../ui/Action.tsx";
import { Fold } from "../../ui/Fold.tsx";
import { HandedInCode } from "../results/HandedInCode.tsx";
import { showLastChange } from "./LastChange.tsx";
import { change } from "./steps.ts";

interface Props {
  results: Results;
  row: StudentResult;
  /** Closes the student's dialog. */
  onLeave(): void;
}

function Contents({ results, row, onLeave }: Props): JSX.Element {
  const { key, name } = row.student;
  const listed = attemptList(results.lab, row);
  const others = byName(results.students.filter((one) => one !== row));

  function changeRows(label: string, after: Results): void {
    onLeave();
    change(label, after);
    showLastChange();
  }

  function merge(otherKey: string): void {
    const other = others.find(({ student }) => student.key === otherKey);
    changeRows(`Merged ${name} and ${other?.student.name}`, mergeRows(results, key, otherKey));
  }

  const item = ({ attempt, number, counts, text }: ListedAttempt): JSX.Element => (
    <li key={attempt.id}>
      <div class="cluster">
        <span>
          <strong>Attempt {number}:</strong> {text}
        </span>
        {counts && <mark class="graded-counts">This one counts</mark>}
        {!counts && hasWork(attempt) && (
          <Action
            label="Count this one"
            about={`attempt ${number}`}
            onRun={() =>
              change(`Counted attempt ${number} of ${name}`, countAttempt(results, key, attempt.id))
            }
          />
        )}
        {listed.length > 1 && (
          <Action
            label="Give it its own row"
            about={`attempt ${number}`}
            onRun={() =>
              changeRows(`Split attempt ${number} from ${name}`, splitRow(results, key, attempt.id))
            }
          />
        )}
      </div>
      {Object.keys(sourcesIn(attempt)).length > 0 && (
        <Fold
          summary={`The work of attempt ${number}`}
          contents={() => (
            <HandedInCode
              files={sourcesIn(attempt)}
              titleOf={(id) => titleOf(results, id)}
              formOf={(id) => results.exercises[id]?.form}
              noteOn={(id) => !attempt.work[id] && <span class="lab-small">not in the lab</span>}
            />
          )}
        />
      )}
    </li>
  );

  return (
    <div class="grade-attempts">
      <ol class="grade-items bare-list" aria-label="Attempts">
        {listed.map(item)}
      </ol>
      {others.length > 0 && (
        <ActionForm label="Merge" onSend={(typed) => merge(typed("other"))}>
          <label class="lab-field">
            Another row that is the same student
            <select name="other" required>
              <option value="">Choose a row</option>
              {others.map((one) => (
                <option key={one.student.key} value={one.student.key}>
                  {workLabel(one)}
                </option>
              ))}
            </select>
          </label>
        </ActionForm>
      )}
      <div class="lab-row">
        <Action
          label="Remove this row"
          onRun={() => changeRows(`Removed ${name}`, removeRows(results, [key]))}
        />
        <span class="lab-small">No work is deleted, and you can undo each of these.</span>
      </div>
    </div>
  );
}

/** One student's attempts, and the ways to mend a row that is not exactly one student. */
export function Attempts(props: Props): JSX.Element {
  const count = attemptsOf(props.row).length;
  return (
    <Fold
      summary={count > 1 ? `${count} attempts: choose, split, merge or remove` : "Merge or remove this row"}
      contents={() => <Contents {...props} />}
    />
  );
}
