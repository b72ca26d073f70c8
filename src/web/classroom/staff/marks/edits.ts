/** Manual marks on their way to the server. They outlive the view, so going to another loses none. */

import { computed, signal } from "@preact/signals";
import pLimit from "p-limit";
import { joinEdits, type ManualEdit } from "../../../../core/grading/manualEdit.ts";
import { type CallError, call } from "../../api/call.ts";

const QUIET_MS = 700;
const RETRY_MS = 3000;
const GONE = 404;
/** Sending the same again cannot help with these. */
const REFUSALS = [400, 413];

/**
 * Once sent, a change is sent again as it was until the server answers. It may have been stored already, and a comment
 * that had grown meanwhile would be taken for a second person's.
 */
export interface Change {
  edit: ManualEdit;
  state: "unsent" | "sent" | "refused" | "saved";
  /** The count of saves when it was acknowledged. */
  savedAt?: number;
}

interface Whose {
  assignment: string;
  student: string;
}

export interface MarkEdits extends Whose {
  /** All since the server's marks were last read, oldest first. */
  changes: readonly Change[];
}

const isUnsaved = ({ state }: Change): boolean => state !== "saved";

export const edits = signal<ReadonlyMap<string, MarkEdits>>(new Map());
export const saveError = signal<CallError | undefined>(undefined);
export const hasUnsavedMarks = computed(() =>
  [...edits.value.values()].some(({ changes }) => changes.some(isUnsaved)),
);

let saves = 0;
let timer: ReturnType<typeof setTimeout> | undefined;
const oneAtATime = pLimit(1);

export const editKey = (assignment: string, student: string): string => `${assignment} ${student}`;
const changesOf = (key: string): readonly Change[] => edits.peek().get(key)?.changes ?? [];

function put({ assignment, student }: Whose, changes: readonly Change[]): void {
  edits.value = new Map(edits.peek()).set(editKey(assignment, student), { assignment, student, changes });
}

function saveIn(ms: number): void {
  clearTimeout(timer);
  timer = setTimeout(saveMarks, ms);
}

/** Not if someone else's text came on screen between them, since that would be sent as this person's. */
function isContinued({ comment }: ManualEdit, { commentWas }: ManualEdit): boolean {
  return comment === undefined || commentWas === undefined || comment === commentWas;
}

export function editMarks(assignment: string, student: string, edit: ManualEdit): void {
  const changes = changesOf(editKey(assignment, student));
  const last = changes.at(-1);
  put(
    { assignment, student },
    last?.state === "unsent" && isContinued(last.edit, edit)
      ? changes.with(-1, { ...last, edit: joinEdits(last.edit, edit) })
      : [...changes, { edit, state: "unsent" }],
  );
  saveIn(QUIET_MS);
}

/** Sends one student's changes in order. */
async function send(key: string, whose: Whose): Promise<void> {
  const [first, ...later] = changesOf(key).filter(isUnsaved);
  if (!first) return;
  // What was typed since a refusal may have mended it.
  const mending = first.state === "refused" ? later : [];
  const sent: Change = { edit: mending.map(({ edit }) => edit).reduce(joinEdits, first.edit), state: "sent" };
  const replace = (old: Change, now: Change): void =>
    put(
      whose,
      changesOf(key).flatMap((one) => (one === old ? now : mending.includes(one) ? [] : one)),
    );
  replace(first, sent);
  try {
    await call("PATCH assignments/:assignment/students/:student", whose, { edit: sent.edit });
  } catch (error) {
    const { status } = error as CallError;
    if (REFUSALS.includes(status)) replace(sent, { ...sent, state: "refused" });
    // The student or the lab has been removed, and their marks with them.
    if (status !== GONE) throw error;
  }
  replace(sent, { ...sent, state: "saved", savedAt: ++saves });
  if (later.length > mending.length) await send(key, whose);
}

async function sendAll(): Promise<void> {
  let failure: CallError | undefined;
  for (const [key, whose] of edits.peek())
    await send(key, whose).catch((error: CallError) => (failure = error));
  saveError.value = failure;
  if (failure) saveIn(RETRY_MS);
}

/** One request at a time, so an old mark never lands on a newer one. */
export function saveMarks(): Promise<void> {
  return oneAtATime(sendAll);
}

/** What a reading of the server's marks is known to hold. */
export interface Reading {
  holds(change: Change): boolean;
  /** Drops those changes, once the reading is shown. */
  forget(): void;
}

/** Call it before fetching the marks. */
export function beforeReading(assignment: string): Reading {
  const known = saves;
  const holds = ({ savedAt }: Change): boolean => savedAt !== undefined && savedAt <= known;
  function forget(): void {
    const left = [...edits.peek()].map(([key, one]): [string, MarkEdits] => [
      key,
      one.assignment === assignment
        ? { ...one, changes: one.changes.filter((change) => !holds(change)) }
        : one,
    ]);
    edits.value = new Map(left.filter(([, { changes }]) => changes.length > 0));
  }
  return { holds, forget };
}
