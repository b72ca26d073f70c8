import type { JSX } from "preact";
import { counted } from "../../../../core/base/words.ts";
import { faultsIn } from "../../../../core/grading/reports/lists.ts";
import { Action } from "../../../ui/Action.tsx";
import { confirmed } from "../../../ui/confirmed.tsx";
import { call } from "../../api/call.ts";
import type { LabProps } from "../parts/classProps.ts";
import { hasUnsavedMarks, saveMarks } from "./edits.ts";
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
    const unmarked = faultsIn(graded.results).length;
    const question = [
      "Each student will see their own mark, your comment and their failed tests.",
      unmarked > 0 && `There is no total yet for ${counted(unmarked, "student")}.`,
      (!dueAt || Date.parse(dueAt) > Date.now()) &&
        "They can still hand in again, and will see the new mark.",
      "Release feedback?",
    ];
    if (!released && !(await confirmed(question.filter(Boolean).join(" "), "Release feedback"))) return;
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
