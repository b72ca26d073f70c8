import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Extension } from "../../../core/labs/lab.ts";
import type { Choices } from "../assign/choices.ts";
import { ChooseLab, type LabChoice, labOf } from "./ChooseLab.tsx";
import { DropZone } from "./DropZone.tsx";
import { ExtensionsFile } from "./ExtensionsFile.tsx";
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
    if (lab) void run.start({ lab, files, extensions }, (results) => keepNew(results, extensions));
  }

  return (
    <div class="grade-start stack">
      <div class="grade stack">
        <fieldset class="lab-card" disabled={isRunning} aria-labelledby="grade-lab">
          <h3 id="grade-lab">Which lab is it?</h3>
          <ChooseLab choices={choices} choice={choice} onChoose={setChoice} />
          {(lab?.due || extensions.length > 0) && (
            <ExtensionsFile extensions={extensions} onChange={setExtensions} />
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
