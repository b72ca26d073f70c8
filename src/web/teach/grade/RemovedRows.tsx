import type { JSX } from "preact";
import { restoreRow } from "../../../core/grading/editRows.ts";
import { byName, workLabel } from "../../../core/grading/reports/wording.ts";
import type { Results } from "../../../core/grading/results.ts";
import { Action } from "../../ui/Action.tsx";
import { showLastChange } from "./LastChange.tsx";
import { change } from "./steps.ts";

export function RemovedRows({ results }: { results: Results }): JSX.Element | null {
  if (results.removed.length === 0) return null;
  return (
    <details class="lab-card grade-again">
      <summary>Removed rows ({results.removed.length})</summary>
      <p class="lab-small">These are in no report or export. Their work, marks and comments are kept.</p>
      <ul class="grade-items bare-list">
        {byName(results.removed).map((row) => (
          <li key={row.student.key} class="cluster">
            <bdi>{workLabel(row)}</bdi>
            <Action
              label="Put back"
              about={workLabel(row)}
              onRun={() => {
                change(`Put back ${row.student.name}`, restoreRow(results, row.student.key));
                showLastChange();
              }}
            />
          </li>
        ))}
      </ul>
    </details>
  );
}
