import { isSame, type Records } from "../../../core/work/record.ts";
import { readState, removeState, writeState } from "../../storage/classroomState.ts";
import { holdsWork } from "../../storage/workFile.ts";
import { call } from "../api/call.ts";
import { forget, keepOnlyUnsent } from "./away.ts";
import { syncNow } from "./exchange.ts";
import { putAway } from "./owner.ts";
import { personalWork, unsentWork } from "./personalWork.ts";
import { noteSession } from "./session.ts";

/** Gives false if some work could not be sent. */
export async function sendBeforeSignOut(): Promise<boolean> {
  const owner = readState("owner");
  if (!owner) return true;
  // A second round takes what a merge, or another tab, changed during the first.
  if ((await syncNow(owner.id, false)) === "saving") await syncNow(owner.id, false);
  return !holdsWork(Object.fromEntries(unsentWork().map(({ key, value }) => [key, value])));
}

/** `safe` is the work as the account or a file has it. If it has changed since, what is unsent waits for its owner. */
export async function signOut(safe?: Records): Promise<void> {
  const [owner, isAllSafe] = [readState("owner"), isSame(safe, personalWork())];
  // Only the server can clear the cookie. If it is unreachable, this flag makes the next page ask again first.
  writeState("leaving", true);
  noteSession();
  putAway();
  if (owner) (isAllSafe ? forget : keepOnlyUnsent)(owner.id);
  await call("POST sign-out", {}).then(
    () => removeState("leaving"),
    () => undefined,
  );
}
