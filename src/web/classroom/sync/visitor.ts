/** Finds out who is at this browser, and makes sure that its saved work is theirs. Once for each page. */

import type { Account } from "../../../core/protocol/shapes.ts";
import { readState, removeState, type Student, writeState } from "../../storage/classroomState.ts";
import { href } from "../../ui/href.ts";
import { type CallError, call } from "../api/call.ts";

export type Visitor =
  | { is: "stranger"; account?: undefined }
  | { is: "unreached"; account?: undefined; reason?: string }
  | { is: "staff"; account: Account }
  /** Signed in, or last known to be. */
  | { is: "student"; account: Student; firstSync: Promise<unknown> }
  /** Signed in, and yet to say whose the work in this browser is. */
  | { is: "unsettled"; account: Student }
  /** The work is this student's, but their session is over. */
  | { is: "ended"; account: Student };

let pageOwner = readState("owner")?.id;

/** A page holds more than is saved, such as results and undo lists. So it starts afresh when the owner changes. */
function watchOwner(): void {
  function startAfresh(): void {
    document.body.hidden = pageOwner !== undefined;
    location.reload();
  }
  const hasChanged = (): boolean => readState("owner")?.id !== pageOwner;
  addEventListener("storage", () => hasChanged() && startAfresh());
  // A page that Back brings out of the cache may have missed someone's whole visit.
  addEventListener("pageshow", ({ persisted }) => persisted && (hasChanged() || !pageOwner) && startAfresh());
}

async function signedIn(): Promise<Account | undefined> {
  if (readState("leaving")) await call("POST sign-out", {});
  removeState("leaving");
  return (await call("GET me", {})).account;
}

async function asStudent(account: Student): Promise<Visitor> {
  const { startAutoSync } = await import("./autoSync.ts");
  return { is: "student", account, firstSync: startAutoSync(account.id) };
}

/** The saved work is not known to be this account's. */
async function changeHands(account: Account): Promise<Visitor> {
  const [{ adopt, personalWork, release }, { holdsWork }] = await Promise.all([
    import("./personalWork.ts"),
    import("../../storage/workFile.ts"),
  ]);
  // Another tab has got there first, and this one is about to start afresh.
  if (readState("owner")?.id !== pageOwner) return { is: "unreached" };
  release();
  // The classroom's own pages have shown nothing yet, and may be about to move on.
  if (pageOwner && !location.pathname.startsWith(href("/classroom/"))) location.reload();
  pageOwner = undefined;
  if (account.kind === "staff") return { is: "staff", account };
  if (holdsWork(personalWork())) return { is: "unsettled", account };
  adopt(account, "theirs");
  pageOwner = account.id;
  return asStudent(account);
}

async function identify(): Promise<Visitor> {
  watchOwner();
  const account = await signedIn().catch((error: CallError) => error);
  const owner = readState("owner");
  if (account instanceof Error)
    return owner ? asStudent(owner) : { is: "unreached", reason: account.message };
  if (!account) return owner ? { is: "ended", account: owner } : { is: "stranger" };
  if (account.kind === "staff" && !owner) return { is: "staff", account };
  if (account.kind === "staff" || account.id !== owner?.id) return changeHands(account);
  writeState("owner", account);
  return asStudent(account);
}

let visitor: Promise<Visitor> | undefined;

export function whoIsHere(): Promise<Visitor> {
  visitor ??= identify().catch(() => ({ is: "unreached" }));
  return visitor;
}
