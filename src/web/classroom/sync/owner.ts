/** What becomes of the saved work when it gains an owner, and when their session ends. */

import { joinWork } from "../../../core/work/merge.ts";
import { type Records, recordsWhere } from "../../../core/work/record.ts";
import {
  type OwnerState,
  readState,
  removeState,
  type Student,
  writeState,
} from "../../storage/classroomState.ts";
import { readAll, replaceAll, storageTrouble } from "../../storage/store.ts";
import { saveWorkToFile } from "../../storage/workFile.ts";
import {
  awayOf,
  everyoneAway,
  forget,
  GUEST,
  leaveInPast,
  setAside,
  setEveryoneAway,
  workAside,
} from "./away.ts";
import { isPersonal, personalWork } from "./personalWork.ts";
import { isInSession, noteSession } from "./session.ts";

const OWNER_STATE: (keyof OwnerState)[] = ["ledger", "assignments", "handIns", "checks"];

/** Takes the personal work out of the browser, with the Undo that holds some of it. */
function takeWork(): Records {
  const records = personalWork();
  removeState("opening");
  replaceAll(recordsWhere(readAll(), (key, value) => !isPersonal(key, value)));
  return records;
}

function takeAside(person: string): Records {
  const records = workAside(person);
  forget(person);
  return records;
}

/** Brings back the work that was `kept` for someone, and merges in the work that they have `claimed`. */
function bringBack(kept: Records, claimed: Records = {}): void {
  replaceAll({ ...readAll(), ...kept, ...joinWork(kept, claimed, Date.now()) });
  // The page is about to reload, which would lose what did not fit.
  if (storageTrouble.peek() === "full") saveWorkToFile([], personalWork());
}

/** Makes the saved work a student's. Someone else's work is set aside until the student has gone. */
export function setOwner(student: Student, workHere: "theirs" | "someone else's"): void {
  // A second click, or another tab, has answered already.
  if (readState("owner")) return;
  const state = awayOf(student.id)?.state ?? {};
  const [records, kept] = [takeWork(), takeAside(student.id)];
  if (workHere !== "theirs") setAside(GUEST, records);
  leaveInPast();
  removeState(...OWNER_STATE);
  // If there is not room for both, work with no owner would be anyone's to claim.
  writeState("owner", student);
  bringBack(kept, workHere === "theirs" ? records : {});
  for (const name of OWNER_STATE) if (state[name]) writeState(name, state[name]);
}

/** Puts all of the owner's work away. What is typed next is nobody's, as is any work that was here before them. */
export function putAway(): void {
  const student = readState("owner");
  if (!student) return;
  const state = Object.fromEntries(OWNER_STATE.map((name) => [name, readState(name)]));
  // The owner goes first, so that no other tab takes a half-cleared browser for their work.
  removeState("owner", ...OWNER_STATE);
  if (isInSession(student)) noteSession();
  setAside(student.id, takeWork());
  setEveryoneAway([{ student, state, account: "unknown" }, ...everyoneAway()]);
  bringBack(takeAside(GUEST));
}
