import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useLeaveWarning } from "../../ui/useLeaveWarning.ts";
import { useLoaded } from "../../ui/useLoaded.ts";
import type { Choices } from "../assign/choices.ts";
import { useChoices } from "../assign/useChoices.ts";
import { isBlocked, type SavedGrading } from "./database.ts";
import { isUnsaved, openGrading, restoreGrading } from "./gradings.ts";
import { NewGrading } from "./NewGrading.tsx";
import "../../ui/forms.css";
import "./grade.css";

function LazyGradedClass({ grading }: { grading: SavedGrading }): JSX.Element {
  const { value, failure } = useLoaded(() => import("./GradedClass.tsx"));
  if (value) return <value.GradedClass grading={grading} />;
  return (
    <p aria-live="polite">{failure ? `${failure} Reload the page to try again.` : "Opening the results…"}</p>
  );
}

/** Grades a class in this browser, or shows the class that was last open. */
export function Grader({ choices: shipped }: { choices: Choices }): JSX.Element {
  const choices = useChoices(shipped);
  const [isRestored, setRestored] = useState(false);
  useEffect(() => void restoreGrading().then(() => setRestored(true)), []);
  const grading = openGrading.value;
  useLeaveWarning(isUnsaved.value && grading !== undefined);

  if (isBlocked.value)
    return (
      <p class="lab-notice" role="alert">
        Stepwise has been updated. Close its other tabs in this browser, and your saved gradings will open
        here.
      </p>
    );
  if (!isRestored) return <p>Looking for saved gradings…</p>;
  return (
    <div class="grade stack">
      {isUnsaved.value && (
        <p class="lab-notice" role="alert">
          <strong>This browser is not saving your grading.</strong> Its storage is blocked or full. You can
          carry on, but download the results file before you leave this page.
        </p>
      )}
      {grading ? <LazyGradedClass key={grading.id} grading={grading} /> : <NewGrading choices={choices} />}
    </div>
  );
}
