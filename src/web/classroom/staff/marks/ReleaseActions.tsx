import type { JSX } from "preact";
import { Action } from "../../../ui/Action.tsx";
import { confirmed } from "../../../ui/confirmed.tsx";
import { call } from "../../api/call.ts";
import type { LabProps } from "../parts/classProps.ts";
import { hasUnsavedMarks, saveMarks } from "./edits.ts";
import { releaseQuestion } from "./releaseQuestion.ts";
import type { ResultsReply } from "./useResults.ts";

/** What only the instructor may do to the whole class's marks. */
export function ReleaseActions({
  assignment,
  refresh,
  graded,
  onRegrade,
}: LabProps & { graded: ResultsReply; onRegrade(): Promise<void> }): JSX.Element {
  const params = { assignment: assignment.id };
  const { released, dueAt } = assignment;

  async function release(): Promise<void> {
    const isPastDeadline = dueAt !== undefined && Date.parse(dueAt) < Date.now();
    if (!released && !(await confirmed(releaseQuestion(graded.results, isPastDeadline), "Release feedback")))
      return;
    await saveMarks();
    if (!released && hasUnsavedMarks.peek())
      throw new Error("Some marks are not saved yet, so nothing was released.");
    await call("PATCH assignments/:assignment", params, { released: !released });
    await refresh();
  }

  return (
    <>
      <Action
        label={released ? "Withdraw feedback" : "Release feedback"}
        isPrimary={!released}
        onRun={release}
      />
      <Action
        label="Regrade"
        onRun={() =>
          saveMarks()
            .then(() => call("POST assignments/:assignment/regrade", params))
            .then(onRegrade)
        }
      />
    </>
  );
}
