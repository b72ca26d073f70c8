import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { counted } from "../../../core/base/words.ts";
import { withExtensions, withoutExtensions } from "../../../core/grading/settle.ts";
import { marksOf, withLaterMarks } from "../../../core/grading/undo.ts";
import type { Extension } from "../../../core/labs/lab.ts";
import { ANY_EXERCISE, readLab } from "../../../core/labs/labFile.ts";
import { writeTeacherLab } from "../../../core/labs/writeLab.ts";
import { Button } from "../../ui/Button.tsx";
import { LiveNotice } from "../../ui/LiveNotice.tsx";
import { OpenFile } from "../../ui/OpenFile.tsx";
import { Tick } from "../../ui/Tick.tsx";
import { currentLab, otherLabs } from "../labForm/currentLab.ts";
import { DropZone } from "./DropZone.tsx";
import type { SavedGrading } from "./database.ts";
import { ExtensionList } from "./ExtensionList.tsx";
import type { Given } from "./files.ts";
import { GradingProgress } from "./GradingProgress.tsx";
import type { GradingJob } from "./gradeJob.ts";
import { openGrading } from "./gradings.ts";
import { LastChange } from "./LastChange.tsx";
import { change, takenBack } from "./steps.ts";
import { useGrading } from "./useGrading.ts";

/** Late work, extensions and regrades, and what the latest change did. */
export function Regrade({ grading }: { grading: SavedGrading }): JSX.Element {
  const { results } = grading;
  const run = useGrading();
  const isRunning = run.phase.kind === "running";
  const [isWholeClass, setWholeClass] = useState(false);
  const [problem, setProblem] = useState("");
  const built = [currentLab.value, ...otherLabs.value].find((lab) => lab?.id === results.lab.id);
  const edited = built && writeTeacherLab(built) !== writeTeacherLab(results.lab) && built;

  function regrade(label: string, job: Partial<GradingJob>, from: SavedGrading = grading): void {
    const earlier = from.results;
    setProblem("");
    void run.start({ lab: earlier.lab, earlier, ...job }, (after) => {
      const now = openGrading.peek();
      if (now?.id !== from.id) return;
      // A merge or the like was made meanwhile, here or in another tab, and these results lack it.
      if (now.revision !== from.revision) regrade(label, job, now);
      else change(label, withLaterMarks(after, marksOf(earlier), now.results));
    });
  }

  function add(files: Given[]): void {
    regrade("Added work", { files, isWholeClass });
    // The next files are likely to be one late student's.
    setWholeClass(false);
  }

  function regradeWith(text: string, fileName: string): void {
    regrade(`Regraded with ${fileName}`, { lab: readLab(text, fileName, ANY_EXERCISE) });
  }

  function extend(added: Extension[]): void {
    const [only] = added;
    const label =
      only && added.length === 1
        ? `Gave ${only.student} an extension`
        : `Added ${counted(added.length, "extension")}`;
    change(label, withExtensions(results, added));
  }

  function takeAway(gone: Extension): void {
    if (gone.from !== undefined) takenBack.value++;
    change(`Removed an extension for ${gone.student}`, withoutExtensions(results, [gone]));
  }

  return (
    <section class="lab-card grade-again">
      <details>
        <summary>Add late work, give extensions or regrade</summary>
        <fieldset disabled={isRunning} aria-label="Regrade">
          <DropZone
            label={isWholeClass ? "Drop the whole class's work here" : "Drop late or new work here"}
            disabled={isRunning}
            onFiles={add}
          />
          <Tick class="grade-tick" isOn={isWholeClass} onChange={setWholeClass}>
            Remove the students who are not in these files. You can put them back.
          </Tick>
          <div class="lab-row">
            <Button onClick={() => regrade("Regraded", {})}>Regrade the saved work</Button>
            {edited && (
              <Button onClick={() => regrade("Regraded with the lab in your builder", { lab: edited })}>
                Regrade with the lab in your builder
              </Button>
            )}
            <OpenFile label="Regrade with a lab file…" onText={regradeWith} onProblem={setProblem} />
            <span class="lab-small">Every attempt, manual mark and comment is kept.</span>
          </div>
          <LiveNotice>{problem}</LiveNotice>
          {(results.lab.due || results.extensions.length > 0) && (
            <>
              <h4>Extensions</h4>
              <ExtensionList {...results} onAdd={extend} onRemove={takeAway} />
            </>
          )}
        </fieldset>
      </details>
      <GradingProgress run={run} />
      {!isRunning && <LastChange grading={grading} />}
    </section>
  );
}
