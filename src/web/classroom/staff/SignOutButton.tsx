import type { JSX } from "preact";
import { Action } from "../../ui/Action.tsx";
import { confirmed } from "../../ui/confirmed.tsx";
import { call } from "../api/call.ts";
import { dropDrafts, hasDrafts } from "./assign/labDrafts.ts";
import { hasUnsavedMarks, saveMarks } from "./marks/edits.ts";
import { entryLink } from "./parts/classProps.ts";

async function signOut(): Promise<void> {
  await saveMarks();
  if (hasUnsavedMarks.peek()) throw new Error("Some marks are not saved yet, so you are still signed in.");
  // A half-built lab may hold solutions and private cases, and the next person here may be a student.
  const question = "Signing out deletes the lab changes that you have not saved. Sign out?";
  if (hasDrafts() && !(await confirmed(question, "Sign out"))) return;
  await call("POST sign-out", {});
  dropDrafts();
  location.replace(entryLink("#staff"));
}

export function SignOutButton(): JSX.Element {
  return (
    <div class="staff-me cluster">
      <Action label="Sign out" onRun={signOut} />
    </div>
  );
}
