import type { Account } from "../../../core/protocol/shapes.ts";
import { removeState } from "../../storage/classroomState.ts";
import { href } from "../../ui/href.ts";
import { noteSession } from "../sync/session.ts";

/** Ends a sign-in by loading a page, which clears any token from the address and prompts a password manager. */
export function enter(account: Account): void {
  removeState("leaving");
  noteSession(account);
  if (account.kind === "staff") location.replace(href("/classroom/teach/"));
  else if (/^#(lab|feedback)=/.test(location.hash)) location.reload();
  else reopenAt("");
}

/** Loads the classroom's page afresh, at this fragment. */
function reopenAt(fragment: string): void {
  history.replaceState(null, "", href(`/classroom/${fragment}`));
  location.reload();
}

/** Ends a sign-out. Someone who signed out to follow a join link goes on to it. */
export function reopenSignedOut(): void {
  const join = new URLSearchParams(location.hash.slice(1)).get("join");
  reopenAt(join === null ? "#signed-out" : `#signed-out&${new URLSearchParams({ join })}`);
}
