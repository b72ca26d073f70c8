import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { readLab } from "../../../labs/labFile.ts";
import { OpenFile } from "../../labs/OpenFile.tsx";
import { type Choices, titlesIn } from "./choices.ts";
import { savedForm } from "./currentLab.ts";
import { blankForm, formOf, type LabForm } from "./form.ts";

export function StartFrom({ choices }: { choices: Choices }): JSX.Element {
  const [{ message, before }, say] = useState<{ message: string; before?: LabForm }>({ message: "" });

  function start(form: LabForm, message: string): void {
    say({ message, before: savedForm.get() });
    savedForm.set(form);
  }

  function open(text: string, fileName: string): void {
    start(formOf(readLab(text, fileName, titlesIn(choices.exercises))), `Opened ${fileName}.`);
  }

  return (
    <fieldset class="assign-start">
      <legend>Start from</legend>
      <div class="lab-row">
        <button type="button" class="button" onClick={() => start(blankForm(), "Started a blank lab.")}>
          A blank lab
        </button>
        {choices.labs.map((lab) => (
          <button
            key={lab.id}
            type="button"
            class="button"
            onClick={() => start(formOf(lab), `Opened “${lab.title}”.`)}
          >
            {lab.title}
          </button>
        ))}
        <OpenFile label="A lab file…" onText={open} onProblem={(message) => say({ message, before })} />
      </div>
      <div aria-live="polite">
        {message && (
          <p class="lab-notice">
            {message}{" "}
            {before && (
              <button type="button" class="button" onClick={() => start(before, "The lab you had is back.")}>
                Undo
              </button>
            )}
          </p>
        )}
      </div>
    </fieldset>
  );
}
