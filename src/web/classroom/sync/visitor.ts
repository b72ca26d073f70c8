/** Finds out who is at this browser, and makes sure that its saved work is theirs. */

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

/** A page holds more than is saved, such as results and undo lists. So it reloads when the owner changes. */
function watchOwner(): void {
  function reload(): void {
    document.body.hidden = pageOwner !== undefined;
    location.reload();
  }
  const hasChanged = (): boolean => readState("owner")?.id !== pageOwner;
  addEventListener("storage", () => hasChanged() && reload());
  // A page that Back brings out of the cache may have missed someone's whole visit.
  addEventListener("pageshow", ({ persisted }) => persisted && (hasChanged() || !pageOwner) && reload());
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

/** For an account that is not known to own the saved work. */
async function changeOwner(account: Account): Promise<Visitor> {
  const [{ setOwner, personalWork, removeOwner }, { holdsWork }] = await Promise.all([
    import("./personalWork.ts"),
    import("../../storage/workFile.ts"),
  ]);
  // Another tab has changed the owner first, so this one is about to reload.
  if (readState("owner")?.id !== pageOwner) return { is: "unreached" };
  removeOwner();
  // A reload clears the last owner's work off the screen. A classroom page shows none yet, and may be redirecting.
  if (pageOwner && !location.pathname.startsWith(href("/classroom/"))) location.reload();
  pageOwner = undefined;
  if (account.kind === "staff") return { is: "staff", account };
  if (holdsWork(personalWork())) return { is: "unsettled", account };
  setOwner(account, "theirs");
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
  if (account.kind === "staff" || account.id !== owner?.id) return changeOwner(account);
  writeState("owner", account);
  return asStudent(account);
}

let visitor: Promise<Visitor> | undefined;

export function whoIsHere(): Promise<Visitor> {
  visitor ??= identify().catch(() => ({ is: "unreached" }));
  return visitor;
}
