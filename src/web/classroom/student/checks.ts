/** Tells the server of each Check, for the instructor's live grid. */

import pLimit from "p-limit";
import { readState, writeState } from "../../storage/classroomState.ts";
import { type CallError, call } from "../api/call.ts";

/** The latest Check must arrive last. */
const oneAtATime = pLimit(1);

function note(assignment: string, exercise: string, source?: string): void {
  if (!readState("owner")) return;
  const { [exercise]: _, ...others } = readState("checks")?.[assignment] ?? {};
  const waiting = source === undefined ? others : { ...others, [exercise]: source };
  writeState("checks", { ...readState("checks"), [assignment]: waiting });
}

async function send(assignment: string, exercise: string, source: string): Promise<void> {
  const isOver = await call(
    "POST my/assignments/:assignment/attempts",
    { assignment },
    { exercise, source },
  ).then(
    () => true,
    ({ status }: CallError) => [400, 404, 413].includes(status),
  );
  note(assignment, exercise, isOver ? undefined : source);
}

export function sendCheck(assignment: string, exercise: string, source: string): void {
  void oneAtATime(send, assignment, exercise, source);
}

/** Sends each exercise's latest Check, where it did not get through. */
export function sendWaitingChecks(assignment: string): void {
  void oneAtATime(async () => {
    for (const [exercise, source] of Object.entries(readState("checks")?.[assignment] ?? {}))
      await send(assignment, exercise, source);
  });
}
