import type { JSX } from "preact";
import { readState } from "../../storage/classroomState.ts";
import { holdsWork } from "../../storage/workFile.ts";
import { personalWork } from "../sync/personalWork.ts";
import type { Visitor } from "../sync/visitor.ts";

/** What someone should know before they sign in. */
export function Notice({ visitor, hasLeft }: { visitor: Visitor; hasLeft: boolean }): JSX.Element | null {
  if (hasLeft) {
    return (
      <p class="class-receipt" role="status">
        <strong>You are signed out,</strong> and your work is gone from this browser.
        {holdsWork(personalWork()) && " The work that was here before you came is back."}
        {readState("leaving") && " The server could not be told yet. Close the browser before you leave."}
      </p>
    );
  }
  if (visitor.is !== "unreached") return null;
  return (
    <p class="lab-notice">
      {visitor.reason ?? "The classroom could not be opened. Reload the page to try again."}
    </p>
  );
}
