import { signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import type { StudentAssignment } from "../../../core/protocol/shapes.ts";
import { readState, writeState } from "../../storage/classroomState.ts";
import { type CallError, call } from "../api/call.ts";

const ASK_EVERY_MS = 30_000;

/** The student's assignments as last seen. */
export const assignments = signal<StudentAssignment[] | undefined>(undefined);
/** Counts updates, so that a slow reply cannot overwrite a receipt that came after its request. */
let changes = 0;

function show(list: StudentAssignment[]): void {
  if (!readState("owner")) return;
  changes++;
  assignments.value = list;
  writeState("assignments", list);
}

export function updateAssignment(latest: StudentAssignment): void {
  show((assignments.peek() ?? []).map((one) => (one.id === latest.id ? latest : one)));
}

export async function refreshAssignments(): Promise<void> {
  const asked = changes;
  try {
    const list = await call("GET my/assignments", {});
    if (asked === changes) show(list);
  } finally {
    assignments.value ??= readState("assignments");
  }
}

/** Keeps `assignments` fresh. Gives the reason while it cannot. */
export function useFreshAssignments(): string {
  const [problem, setProblem] = useState("");
  useEffect(() => {
    const refresh = (): Promise<void> =>
      refreshAssignments().then(
        () => setProblem(""),
        (error: CallError) => setProblem(error.message),
      );
    void refresh();
    const timer = setInterval(() => document.hidden || refresh(), ASK_EVERY_MS);
    const listening = new AbortController();
    for (const event of ["focus", "online"]) addEventListener(event, refresh, { signal: listening.signal });
    return () => {
      clearInterval(timer);
      listening.abort();
    };
  }, []);
  return problem;
}
