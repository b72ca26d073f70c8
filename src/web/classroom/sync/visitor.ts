/** Finds out who is at this browser, and makes sure that its saved work is theirs. */

import type { Account } from "../../../core/protocol/shapes.ts";
import { readState, removeState, type Student, writeState } from "../../storage/classroomState.ts";
import { storageTrouble, takeRefused } from "../../storage/store.ts";
import { holdsWork } from "../../storage/workFile.ts";
import { href } from "../../ui/href.ts";
import { actFor, type CallError, call, NoAnswer } from "../api/call.ts";
import { everyoneAway, GUEST, lookUpAccounts, setAside } from "./away.ts";
import { putAway, setOwner } from "./owner.ts";
import { personalWork } from "./personalWork.ts";
import { isInSession, noteSession } from "./session.ts";

export type Visitor =
  | { is: "stranger"; account?: undefined }
  | { is: "unreached"; account?: undefined; reason?: string }
  | { is: "staff"; account: Account }
  /** Signed in, or last known to be. */
  | { is: "student"; account: Student; firstSync: Promise<unknown> }
  /** Signed in, and yet to say whose the work in this browser is. */
  | { is: "unsettled"; account: Student }
  /** Nobody is signed in. This student was the last, and their work is put away. `reason` is why no answer came. */
  | { is: "ended"; account: Student; isRemoved: boolean; reason?: string };

/** How long a page stays blank for the server's word on a session that has probably ended. */
const BLANK_MS = 4000;

let pageOwner = readState("owner")?.id;

const hasOwnerChanged = (): boolean => readState("owner")?.id !== pageOwner;
const isClassroomPage = (): boolean => location.pathname.startsWith(href("/classroom/"));

/** A page holds more than is saved, such as results and undo lists. So it reloads when the owner changes. */
function reloadForNewOwner(): void {
  document.body.hidden = true;
  setAside(pageOwner ?? GUEST, takeRefused());
  location.reload();
}

function watchOwner(): void {
  addEventListener("storage", () => hasOwnerChanged() && reloadForNewOwner());
  addEventListener("pageshow", ({ persisted }) => {
    if (!persisted) return;
    if (hasOwnerChanged()) reloadForNewOwner();
    // A page that Back brings out of the cache may have missed someone's whole visit.
    else if (!pageOwner) location.reload();
  });
}

async function signedIn(): Promise<Account | undefined> {
  if (readState("leaving")) await call("POST sign-out", {});
  removeState("leaving");
  return (await call("GET me", {})).account;
}

/** The server has refused the student's work while their page is open. */
async function endSession(student: Student): Promise<void> {
  // Work that is in this page alone must stay in view, beside the notice that offers it as a file.
  if (hasOwnerChanged() || storageTrouble.peek()) return;
  // A change of password ends one session and starts another.
  if ((await signedIn().catch(() => undefined))?.id === student.id || hasOwnerChanged()) return;
  document.body.hidden = true;
  putAway();
  if (isClassroomPage()) location.reload();
  else location.assign(href("/classroom/"));
}

async function asStudent(account: Student): Promise<Visitor> {
  actFor(account.id);
  const [{ startAutoSync }, { syncState }] = await Promise.all([
    import("./autoSync.ts"),
    import("./exchange.ts"),
  ]);
  syncState.subscribe((state) => state === "ended" && void endSession(account));
  return { is: "student", account, firstSync: startAutoSync(account.id) };
}

/** If the browser has been closed since its owner was here, the page is hidden meanwhile. */
async function askWhoIsSignedIn(): Promise<Account | undefined | CallError> {
  const answer = signedIn().catch((error: CallError) => error);
  const { dataset } = document.documentElement;
  if (!dataset.unvouched) return answer;
  // Another tab may have put the work away since this page first held it.
  pageOwner = dataset.unvouched;
  const silence = new Promise<CallError>((resolve) => setTimeout(() => resolve(new NoAnswer()), BLANK_MS));
  return Promise.race([answer, silence]).finally(() => delete dataset.unvouched);
}

/** With no server to ask, it is whoever has been here since the browser was opened. */
function lastKnown(): Student | undefined {
  const students = [readState("owner") ?? [], everyoneAway().map(({ student }) => student)].flat();
  return students.find(isInSession);
}

async function asNobody(reason?: string): Promise<Visitor> {
  if (!reason) await lookUpAccounts();
  const last = everyoneAway().find(({ isPast }) => !isPast);
  if (last) return { is: "ended", account: last.student, isRemoved: last.account === "removed", reason };
  return reason ? { is: "unreached", reason } : { is: "stranger" };
}

async function identify(): Promise<Visitor> {
  watchOwner();
  const answer = await askWhoIsSignedIn();
  // Another tab has changed the owner first, perhaps before this one was listening.
  if (hasOwnerChanged()) {
    reloadForNewOwner();
    return { is: "unreached" };
  }
  const [account, reason] = answer instanceof Error ? [lastKnown(), answer.message] : [answer];
  if (!reason) noteSession(account);

  if (pageOwner && account?.id !== pageOwner) {
    putAway();
    // A classroom page shows no work yet, and may be redirecting.
    if (!isClassroomPage()) {
      document.body.hidden = true;
      location.reload();
      return { is: "unreached" };
    }
    pageOwner = undefined;
  }
  if (!account) return asNobody(reason);
  if (account.kind === "staff") return { is: "staff", account };

  if (pageOwner) writeState("owner", account);
  else if (holdsWork(personalWork())) return { is: "unsettled", account };
  else setOwner(account, "theirs");
  pageOwner = account.id;
  return asStudent(account);
}

let visitor: Promise<Visitor> | undefined;

export function whoIsHere(): Promise<Visitor> {
  visitor ??= identify().catch(() => ({ is: "unreached" }));
  return visitor;
}
