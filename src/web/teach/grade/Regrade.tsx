import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { changesBetween } from "../../../core/grading/changes.ts";
import { withExtensions } from "../../../core/grading/grade.ts";
import type { Results } from "../../../core/grading/results.ts";
import type { Extension } from "../../../core/labs/lab.ts";
import { writeTeacherLab } from "../../../core/labs/writeLab.ts";
import { Button } from "../../ui/Button.tsx";
import { LiveNotice } from "../../ui/LiveNotice.tsx";
import { Tick } from "../../ui/Tick.tsx";
import { currentLab } from "../labForm/currentLab.ts";
import { DropZone } from "./DropZone.tsx";
import type { SavedGrading } from "./database.ts";
import { ExtensionsFile } from "./ExtensionsFile.tsx";
import { GradingProgress } from "./GradingProgress.tsx";
import type { GradingJob } from "./gradeJob.ts";
import { keepGrading, replaceResults } from "./gradings.ts";
import { Lists } from "./Lists.tsx";
import { useGrading } from "./useGrading.ts";

/** Late work, extensions and regrades, and what the latest of them changed. */
export function Regrade({ grading }: { grading: SavedGrading }): JSX.Element {
  const { results, extensions } = grading;
  const run = useGrading();
  const isRunning = run.phase.kind === "running";
  const [replaces, setReplaces] = useState(false);
  const [outcome, setOutcome] = useState<{ changes: string[]; before?: Results }>();
  const built = currentLab.value;
  const edited =
    built?.id === results.lab.id && writeTeacherLab(built) !== writeTeacherLab(results.lab) && built;
  const changesTo = (after: Results): string[] => changesBetween(results, after).map(({ text }) => text);

  function regrade(job: Partial<GradingJob>): void {
    setOutcome(undefined);
    void run.start({ lab: results.lab, earlier: results, extensions, ...job }, (after) => {
      replaceResults(grading, after);
      setOutcome({ changes: changesTo(after), before: results });
    });
  }

  function undo(before: Results): void {
    replaceResults(grading, before);
    setOutcome({ changes: changesTo(before) });
  }

  function extend(chosen: Extension[]): void {
    const students = results.students.map(({ extendedTo: _, ...result }) => result);
    const after = withExtensions({ ...results, students }, chosen);
    keepGrading({ ...grading, results: after, extensions: chosen });
    setOutcome({ changes: changesTo(after) });
  }

  const before = outcome?.before;
  return (
    <section class="lab-card grade-again">
      <details>
        <summary>Add late work, give extensions or regrade</summary>
        <fieldset disabled={isRunning} aria-label="Regrade">
          <DropZone
            label={replaces ? "Drop the whole class's work here" : "Drop late or new work here"}
            disabled={isRunning}
            onFiles={(files) => regrade({ files, isAdding: !replaces })}
          />
          <Tick class="grade-tick" isOn={replaces} onChange={setReplaces}>
            Replace the class with these files. Without this, they are added and everyone stays.
          </Tick>
          <div class="lab-row">
            <Button onClick={() => regrade({})}>Regrade the saved work</Button>
            {edited && (
              <Button onClick={() => regrade({ lab: edited })}>Regrade with the lab in your builder</Button>
            )}
            <span class="lab-small">Your manual marks and comments are always kept.</span>
          </div>
          {results.lab.due && <ExtensionsFile extensions={extensions} onChange={extend} />}
        </fieldset>
      </details>
      <GradingProgress run={run} />
      <LiveNotice offer={before && <Button onClick={() => undo(before)}>Undo</Button>}>
        {outcome &&
          (outcome.changes.length === 0 ? "Done. No mark changed." : "Done. The changes are below.")}
      </LiveNotice>
      <Lists lists={[["What changed", outcome?.changes ?? []]]} />
    </section>
  );
}
