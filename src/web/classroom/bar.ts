/** The strip at the top of every page that a classroom server serves: the way in, or who is signed in. */

import { unassignedLab } from "../lab/unassignedLab.ts";
import { readState } from "../storage/classroomState.ts";
import { href } from "../ui/href.ts";
import type { SyncState } from "./sync/exchange.ts";
import { whoIsHere } from "./sync/visitor.ts";
import "./bar.css";

type Link = [label: string, path: string];

const SIGN_OUT: Link = ["Sign out", "/classroom/#sign-out"];
const SAYINGS: Record<SyncState | "merged", [words: string, link: Link]> = {
  saving: ["Saving…", SIGN_OUT],
  saved: ["Saved to your class", SIGN_OUT],
  merged: ["Merged: see History", SIGN_OUT],
  waiting: ["Waiting for a connection", SIGN_OUT],
  failing: ["Waiting for the server", SIGN_OUT],
  ended: ["You were signed out", ["Sign in again", "/classroom/"]],
  full: ["Too much to save", ["What to do", "/classroom/"]],
};

const bar = document.getElementById("classroom-bar");
const [home, action] = [document.createElement("a"), document.createElement("a")];
const status = document.createElement("span");
const row = document.createElement("div");
row.className = "column";
row.append(home, status, action);
bar?.append(row);

function point(anchor: HTMLAnchorElement, link?: Link): void {
  anchor.hidden = !link;
  if (!link) return;
  anchor.textContent = link[0];
  anchor.href = href(link[1]);
}

function show(first: Link, words = "", last?: Link, isUrgent = false): void {
  point(home, first);
  point(action, last);
  // Only trouble is announced, as the rest changes with every pause in the typing.
  status.role = isUrgent ? "alert" : null;
  status.textContent = words;
  bar?.toggleAttribute("data-urgent", isUrgent);
}

function showStudent(name: string, state: keyof typeof SAYINGS): void {
  show([name, "/classroom/"], ...SAYINGS[state], state === "ended" || state === "full");
}

async function fill(): Promise<void> {
  const owner = readState("owner");
  show(owner ? [owner.name, "/classroom/"] : ["Your class", "/classroom/"]);
  const visitor = await whoIsHere();
  if (!visitor.account) return show(["Your class", "/classroom/"], "", ["Sign in or join", "/classroom/"]);
  const { name } = visitor.account;
  if (visitor.is === "staff")
    return show([name, "/classroom/teach/"], "", ["Your classes", "/classroom/teach/"]);
  if (visitor.is === "ended")
    return visitor.isRemoved
      ? show([name, "/classroom/"], "Account removed", ["What to do", "/classroom/"], true)
      : show([name, "/classroom/"], "Signed out", ["Sign in to see your work", "/classroom/"], true);
  if (visitor.is === "unsettled")
    return show([name, "/classroom/"], "Not saving to your class", ["One question", "/classroom/"], true);

  const { hasMerged, syncState } = await import("./sync/exchange.ts");
  const update = (): void =>
    showStudent(name, syncState.peek() === "saved" && hasMerged.peek() ? "merged" : syncState.peek());
  syncState.subscribe(update);
  hasMerged.subscribe(update);
}

void fill();
unassignedLab.subscribe((labId) => {
  if (labId === undefined) return;
  import("./student/leadToAssignment.ts").then((code) => code.leadToAssignment(labId)).catch(() => undefined);
});
