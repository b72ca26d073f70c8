import type { JSX } from "preact";
import { Button } from "../../ui/Button.tsx";
import type { SavedGrading } from "./database.ts";
import { Lists } from "./Lists.tsx";
import { undo, undoing } from "./steps.ts";

const ID = "grade-last-change";

/** For a change that closes the dialog that it was made in. It waits for the dialog to give the focus back. */
export function showLastChange(): void {
  setTimeout(() => document.getElementById(ID)?.focus());
}

/** What was last done to a grading, which marks that changed, and the way back. */
export function LastChange({ grading }: { grading: SavedGrading }): JSX.Element {
  const last = grading.steps.at(-1);
  const undone = undoing.value?.grading === grading.id ? undoing.value : undefined;
  const shown = undone ?? last;
  return (
    <div id={ID} tabIndex={-1} class="grade-last-change">
      <div aria-live="polite">
        {shown && (
          <p class="lab-notice">
            <strong>{undone ? "Undone:" : "Last change:"}</strong> {shown.label}.{" "}
            {shown.changes.length === 0 ? "No mark changed." : "The changes are below."}{" "}
            {last && <Button onClick={undo}>{undone ? `Undo “${last.label}” too` : "Undo"}</Button>}
          </p>
        )}
      </div>
      <Lists lists={[["What changed", shown?.changes ?? []]]} />
    </div>
  );
}
