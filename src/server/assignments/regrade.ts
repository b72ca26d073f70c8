import { InputError } from "../../core/base/inputError.ts";
import type { Results, StudentResult } from "../../core/grading/results.ts";
import { writeResults } from "../../core/grading/resultsFile.ts";
import { type Assignment, now } from "../db/tables.ts";
import type { Backend } from "../grading/task.ts";
import { STALE } from "./countedWork.ts";
import { readSnapshots, withSnapshot } from "./regradeSnapshots.ts";
import { assignmentResults } from "./results.ts";

/** Marks must not change only because the server was started again without `--private`. */
function expectPrivateTests({ exercises, lab, students }: Results): void {
  function countsFolderTests(id: string, { work, remarks }: StudentResult): boolean {
    const counted = work[id]?.report.tests.filter((test) => test.private).length ?? 0;
    const cases = lab.own?.find((inline) => inline.id === id)?.cases;
    if (!cases) return counted > 0;
    // Until it is graded again, a row may count the private cases of the lab's earlier file.
    return remarks.includes(STALE) && counted > cases.filter((one) => one.private).length;
  }
  const lost = lab.exercises.find(
    ({ id }) => !exercises[id]?.private && students.some((result) => countsFolderTests(id, result)),
  );
  if (lost)
    throw new InputError(
      `The marks for ${lost.id} count private tests, and the server now has none for it. Start it with --private and their folder. To mark without them, replace the lab's file, even with the same one.`,
    );
}

const wasWaiting = (row: { round: number; graded_round: number }): boolean =>
  row.round > row.graded_round + 1;

/** Grades every hand-in again, under `newFile` if there is one. Each keeps its result until it has a new one. */
export async function regrade(backend: Backend, assignment: Assignment, newFile?: string): Promise<void> {
  const before = await assignmentResults(backend, assignment);
  if (newFile === undefined) expectPrivateTests(before);
  await backend.db.transaction().execute(async (transaction) => {
    const rows = await transaction
      .updateTable("hand_ins")
      .set((row) => ({ round: row("round", "+", 1) }))
      .where("assignment_id", "=", assignment.id)
      .returning(["id", "round", "graded_round", "priority"])
      .execute();
    // A second regrade during the first is listed with it, so that no change goes unlisted.
    const isUnderWay = rows.some((row) => wasWaiting(row) && row.graded_round > 0);
    const at = now();
    const found = isUnderWay
      ? {
          before_regrade: withSnapshot(await readSnapshots(transaction, assignment), { at, results: before }),
        }
      : { before_regrade: writeResults(before), regraded_at: at };
    await transaction
      .updateTable("assignments")
      .set({ lab_file: newFile, ...found })
      .where("id", "=", assignment.id)
      .execute();
    await backend.queue.add(
      transaction,
      rows
        .filter((row) => !wasWaiting(row))
        .map(({ id, priority }) => ({ task: { kind: "hand-in", id }, priority })),
    );
  });
}
