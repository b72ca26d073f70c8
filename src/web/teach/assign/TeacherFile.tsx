import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Lab } from "../../../core/labs/lab.ts";
import { writeTeacherLab } from "../../../core/labs/writeLab.ts";
import { Button } from "../../ui/Button.tsx";
import { download } from "../../ui/download.ts";

/** The one file with the solutions and private cases in it. */
export function TeacherFile({ lab, onSave }: { lab: Lab; onSave(): void }): JSX.Element {
  const [saved, setSaved] = useState<string>();
  const isSaved = saved === JSON.stringify(lab);
  const name = `TEACHER-ONLY-${lab.id}.yaml`;
  const reminder = saved
    ? "The lab has changed since you downloaded it. Download it again."
    : "Download it now: it is your only copy outside this browser.";

  function save(): void {
    onSave();
    download(name, writeTeacherLab(lab));
    setSaved(JSON.stringify(lab));
  }

  return (
    <section class="assign-teacher" aria-labelledby="assign-teacher">
      <h4 id="assign-teacher">For you alone</h4>
      <p class="lab-small">
        It has your solutions and private cases, for grading and editing. Never give it to students.
      </p>
      <Button onClick={save}>Download teacher's file</Button>
      <p class="lab-small" aria-live="polite">
        {isSaved ? `Downloaded as ${name}.` : <strong>{reminder}</strong>}
      </p>
    </section>
  );
}
