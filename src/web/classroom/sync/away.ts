/** Work that is put away in this browser until its owner is back. */

import { EMPTY_LEDGER, unsentIn } from "../../../core/work/ledger.ts";
import { joinWork } from "../../../core/work/merge.ts";
import type { Records } from "../../../core/work/record.ts";
import { type Away, readState, removeState, writeState } from "../../storage/classroomState.ts";
import { holdsWork, saveWorkToFile } from "../../storage/workFile.ts";
import { call } from "../api/call.ts";

/** Stands in for an account's id, for work that nobody has claimed. */
export const GUEST = "guest";

export const everyoneAway = (): Away[] => readState("away") ?? [];
export const awayOf = (id: string): Away | undefined =>
  everyoneAway().find(({ student }) => student.id === id);
export const workAside = (person: string): Records => readState(`aside:${person}`) ?? {};

export function setEveryoneAway(all: Away[]): void {
  if (all.length > 0) writeState("away", all);
  else removeState("away");
}

function update(id: string, change: Partial<Away>): void {
  setEveryoneAway(everyoneAway().map((away) => (away.student.id === id ? { ...away, ...change } : away)));
}

/** Adds to the work that waits for `person`. If there is no room, it goes to a file. */
export function setAside(person: string, records: Records): void {
  if (Object.keys(records).length === 0) return;
  const earlier = readState(`aside:${person}`);
  const all = earlier ? { ...earlier, ...joinWork(earlier, records, Date.now()) } : records;
  if (!writeState(`aside:${person}`, all)) saveWorkToFile([], all);
}

/** Removes all that is kept for `person`. */
export function forget(person: string): void {
  removeState(`aside:${person}`);
  setEveryoneAway(everyoneAway().filter(({ student }) => student.id !== person));
}

/** Drops the work that the student's account already has. */
export function keepOnlyUnsent(id: string): void {
  const away = awayOf(id);
  if (!away) return;
  const { ledger = EMPTY_LEDGER, handIns, checks } = away.state;
  const unsent = Object.fromEntries(unsentIn(workAside(id), ledger).map(({ key, value }) => [key, value]));
  removeState(`aside:${id}`);
  setAside(id, unsent);
  update(id, { account: "exists", state: { handIns, checks } });
}

/** Whether anything is kept that is worth coming back for. */
function hasAnythingKept({ student, state: { checks = {} } }: Away): boolean {
  return holdsWork(workAside(student.id)) || Object.values(checks).some((one) => Object.keys(one).length > 0);
}

/** Somebody else is at the browser, so pages stop addressing those who are away. */
export function leaveInPast(): void {
  for (const away of everyoneAway()) {
    if (hasAnythingKept(away)) update(away.student.id, { isPast: true });
    else forget(away.student.id);
  }
}

/** Asks the server what has become of each account. With no answer, all is kept. */
export async function lookUpAccounts(): Promise<void> {
  for (const { student, state } of everyoneAway()) {
    const asked = { account: student.id, since: state.ledger?.since ?? 0 };
    const reply = await call("POST work/look", {}, asked).catch(() => undefined);
    if (!reply) return;
    if (reply.held === "all") keepOnlyUnsent(student.id);
    else update(student.id, { account: reply.held === "none" ? "removed" : "unknown" });
  }
}
