/** Manual marks on their way to the server. They outlive the view, so going to another loses none. */

import { computed, signal } from "@preact/signals";
import pLimit from "p-limit";
import { joinEdits, type ManualEdit } from "../../../../core/grading/manualEdit.ts";
import { type CallError, call } from "../../api/call.ts";

const QUIET_MS = 700;
const RETRY_MS = 3000;
const GONE = 404;

export interface MarkEdit {
  assignment: string;
  student: string;
  /** All that has been typed since the server's marks were last read, so they can be shown together. */
  shown: ManualEdit;
  /** The part that the server has yet to acknowledge. */
  unsent?: ManualEdit;
  /** The count of saves when the last of it was acknowledged. */
  savedAt?: number;
}

export const edits = signal<ReadonlyMap<string, MarkEdit>>(new Map());
export const saveError = signal<CallError | undefined>(undefined);
export const hasUnsavedMarks = computed(() => [...edits.value.values()].some(({ unsent }) => unsent));

let saves = 0;
let timer: ReturnType<typeof setTimeout> | undefined;
const oneAtATime = pLimit(1);

export const editKey = (assignment: string, student: string): string => `${assignment} ${student}`;

function put(key: string, edit: MarkEdit): void {
  edits.value = new Map(edits.peek()).set(key, edit);
}

function saveIn(ms: number): void {
  clearTimeout(timer);
  timer = setTimeout(saveMarks, ms);
}

export function editMarks(assignment: string, student: string, change: ManualEdit): void {
  const key = editKey(assignment, student);
  const { shown = {}, unsent = {} } = edits.peek().get(key) ?? {};
  put(key, { assignment, student, shown: joinEdits(shown, change), unsent: joinEdits(unsent, change) });
  saveIn(QUIET_MS);
}

async function send(key: string): Promise<void> {
  const edit = edits.peek().get(key);
  if (!edit?.unsent) return;
  const { assignment, student, unsent } = edit;
  await call(
    "PATCH assignments/:assignment/students/:student",
    { assignment, student },
    { edit: unsent },
  ).catch((error: CallError) => {
    // The student or the lab has been removed, and their marks with them.
    if (error.status !== GONE) throw error;
  });
  if (edits.peek().get(key) === edit) put(key, { ...edit, unsent: undefined, savedAt: ++saves });
}

async function sendAll(): Promise<void> {
  let failure: CallError | undefined;
  for (const key of edits.peek().keys()) await send(key).catch((error: CallError) => (failure = error));
  saveError.value = failure;
  if (failure) saveIn(RETRY_MS);
}

/** One request at a time, so an old mark never lands on a newer one. */
export function saveMarks(): Promise<void> {
  return oneAtATime(sendAll);
}

/** Call it before fetching the marks, and call its result once they are shown, to drop the edits that they include. */
export function beforeReading(assignment: string): () => void {
  const known = saves;
  return () => {
    const isHeld = (edit: MarkEdit): boolean =>
      edit.assignment === assignment && (edit.savedAt ?? known + 1) <= known;
    edits.value = new Map([...edits.peek()].filter(([, edit]) => !isHeld(edit)));
  };
}
