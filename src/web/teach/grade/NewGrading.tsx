import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { addExtensions } from "../../../core/grading/extensionList.ts";
import type { Extension } from "../../../core/labs/lab.ts";
import type { Choices } from "../assign/choices.ts";
import { ChooseLab, type LabChoice, labOf } from "./ChooseLab.tsx";
import { DropZone } from "./DropZone.tsx";
import { ExtensionList } from "./ExtensionList.tsx";
import type { Given } from "./files.ts";
import { GradingProgress } from "./GradingProgress.tsx";
import { keepNew } from "./gradings.ts";
import { SavedGradings } from "./SavedGradings.tsx";
import { useGrading } from "./useGrading.ts";

export function NewGrading({ choices }: { choices: Choices }): JSX.Element {
  const [choice, setChoice] = useState<LabChoice>("builder");
  const [extensions, setExtensions] = useState<Extension[]>([]);
  const run = useGrading();
  const isRunning = run.phase.kind === "running";
  const lab = labOf(choice);

  function grade(files: Given[]): void {
    if (lab) void run.start({ lab, files, extensions }, keepNew);
  }

  return (
    <div class="grade-start stack">
      <div class="grade stack">
        <fieldset class="lab-card" disabled={isRunning} aria-labelledby="grade-lab">
          <h3 id="grade-lab">Which lab is it?</h3>
          <ChooseLab choices={choices} choice={choice} onChoose={setChoice} />
          {lab && (lab.due || extensions.length > 0) && (
            <details class="grade-list">
              <summary>Extensions ({extensions.length})</summary>
              <ExtensionList
                lab={lab}
                extensions={extensions}
                onAdd={(added) => setExtensions(addExtensions(extensions, added))}
                onRemove={(gone) => setExtensions(extensions.filter((one) => one !== gone))}
              />
            </details>
          )}
        </fieldset>
        <section class="lab-card">
          <h3>Add the students' work</h3>
          <DropZone
            label={lab ? "Drop the work here to grade it" : "Choose the lab first, then drop the work here"}
            disabled={!lab || isRunning}
            onFiles={grade}
          />
          <GradingProgress run={run} />
        </section>
      </div>
      <SavedGradings disabled={isRunning} />
    </div>
  );
}
