/** The part of the saved work that is one person's, and what becomes of it at sign-in and sign-out. */

import { EMPTY_LEDGER, unsentIn } from "../../../core/work/ledger.ts";
import { mergeWork } from "../../../core/work/merge.ts";
import type { Records, WorkRecord } from "../../../core/work/record.ts";
import { ROWS, rowOf } from "../../../core/work/table.ts";
import { readState, removeState, type Student, writeState } from "../../storage/classroomState.ts";
import { readAll, replaceAll, write } from "../../storage/store.ts";
import { saveWorkToFile } from "../../storage/workFile.ts";

const GUEST = "guest";

const isPersonal = ([key, value]: [string, unknown]): boolean =>
  /^[a-z]/.test(key) && !rowOf(key)?.isLocal && value !== undefined && value !== null;

export function personalWork(): Records {
  return Object.fromEntries(Object.entries(readAll()).filter(isPersonal));
}

export function unsentWork(): WorkRecord[] {
  return unsentIn(personalWork(), readState("ledger") ?? EMPTY_LEDGER);
}

/** Merges these into the saved work, as the server would. */
export function addWork(records: Records): void {
  const now = Date.now();
  const held = Object.entries(personalWork()).map(
    ([key, value]) => [key, { value, revision: 1, at: ROWS.draft.schema(value) ? value.at : now }] as const,
  );
  const changes = unsentIn(Object.fromEntries(Object.entries(records).filter(isPersonal)), EMPTY_LEDGER);
  const merged = mergeWork(new Map(held), changes, { sender: now, holder: now });
  for (const [key, { value }] of merged) write(key, value);
}

/** Clears the saved work. `records` wait in this browser for `person`, or go to a file if there is no room. */
function clearAndSetAside(person: string, records: Records): void {
  replaceAll(Object.fromEntries(Object.entries(readAll()).filter((entry) => !isPersonal(entry))));
  if (Object.keys(records).length > 0 && !writeState(`aside:${person}`, records)) saveWorkToFile([], records);
}

function restoreSetAside(person: string): void {
  const records = readState(`aside:${person}`);
  removeState(`aside:${person}`);
  if (records) addWork(records);
}

/** Makes the saved work a student's. Someone else's work is set aside until the student signs out. */
export function setOwner(student: Student, workHere: "theirs" | "someone else's"): void {
  if (workHere !== "theirs") clearAndSetAside(GUEST, personalWork());
  removeState("ledger");
  restoreSetAside(student.id);
  writeState("owner", student);
}

/** Takes the owner's work out of the browser. What the server lacks waits for them, unless they have it in a file. */
export function removeOwner({ isInFile = false } = {}): void {
  const owner = readState("owner");
  if (!owner) return;
  const unsent = isInFile ? [] : unsentWork();
  clearAndSetAside(owner.id, Object.fromEntries(unsent.map(({ key, value }) => [key, value])));
  removeState("ledger", "assignments", "handIns", "checks", "owner");
  restoreSetAside(GUEST);
}
