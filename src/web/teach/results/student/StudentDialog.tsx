import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { markText } from "../../../../core/grading/reports/feedback.ts";
import { titleOf } from "../../../../core/grading/reports/wording.ts";
import type { Manual, Results } from "../../../../core/grading/results.ts";
import { Tabs } from "../../../ui/Tabs.tsx";
import { Points } from "../Points.tsx";
import type { Row, Visit } from "../rows.ts";
import { MarkingForm } from "./MarkingForm.tsx";
import { Remarks } from "./Remarks.tsx";
import { WorkView } from "./WorkView.tsx";
import "./student.css";

interface Props {
  results: Results;
  row: Row;
  visit: Visit;
  onVisit(visit: Visit | undefined): void;
  onManual(manual: Manual): void;
  saveState?: ComponentChildren;
}

export function StudentDialog({ results, row, visit, onVisit, onManual, saveState }: Props): JSX.Element {
  const { student, work } = row.result;
  const { exercises } = results.lab;
  const heading = useId();
  const dialog = useRef<HTMLDialogElement>(null);
  // A conversation scrolls to its last turn, which it cannot do while the dialog is hidden.
  const [isShown, setShown] = useState(false);
  useLayoutEffect(() => {
    dialog.current?.showModal();
    setShown(true);
  }, []);

  const exercise =
    exercises.find(({ id }) => id === visit.exercise) ??
    exercises.find(({ id }) => work[id]?.report.verdict === "fault") ??
    exercises.find(({ id }) => work[id]?.report.verdict === "fail") ??
    exercises[0];
  const file = exercise && work[exercise.id];
  const workView = useMemo(() => file && <WorkView key={exercise.id} work={file} />, [file, exercise]);

  /** A mark that was refused would be lost, so it is shown instead. */
  function mayLeave(): boolean {
    const refused = dialog.current?.querySelector<HTMLElement>('[aria-invalid="true"]');
    refused?.focus();
    return !refused;
  }

  const index = visit.among.indexOf(visit.key);
  const stepButton = (word: string, key: string | undefined): JSX.Element => (
    <button
      type="button"
      class="button"
      aria-label={`${word} student`}
      aria-disabled={key === undefined}
      onClick={() => key !== undefined && mayLeave() && onVisit({ ...visit, key })}
    >
      {word}
    </button>
  );

  return (
    <dialog
      class="graded-student"
      ref={dialog}
      aria-labelledby={heading}
      onCancel={(event) => mayLeave() || event.preventDefault()}
      onClose={() => onVisit(undefined)}
    >
      <div class="graded-student-top">
        <div aria-live="polite" aria-atomic="true">
          <h3 id={heading}>
            <bdi>{student.name}</bdi> <span class="lab-small">{student.lmsId}</span>
          </h3>
          <p>Total: {markText(row.mark.total, row.mark.outOf)}</p>
        </div>
        <div class="graded-buttons">
          {stepButton("Previous", visit.among[index - 1])}
          <span class="lab-small">
            {index + 1} of {visit.among.length}
          </span>
          {stepButton("Next", visit.among[index + 1])}
          <button type="button" class="button" onClick={() => mayLeave() && dialog.current?.close()}>
            Close
          </button>
        </div>
      </div>
      {isShown && exercise && (
        <div class="graded-student-body" key={visit.key}>
          <div class="graded-student-work">
            <Remarks row={row} />
            <button
              type="button"
              class="graded-link graded-skip"
              onClick={() => dialog.current?.querySelector("input")?.focus()}
            >
              Go to your marks and comment
            </button>
            <Tabs
              label="Exercises"
              tabs={exercises.map((each) => ({
                id: each.id,
                label: (
                  <>
                    {titleOf(results, each.id)} <Points row={row} exercise={each} />
                  </>
                ),
              }))}
              current={exercise.id}
              onChoose={(id) => mayLeave() && onVisit({ ...visit, exercise: id })}
            >
              {workView ?? <p>No work that could be read was found for this exercise.</p>}
            </Tabs>
          </div>
          <MarkingForm
            results={results}
            row={row}
            exercise={exercise}
            onManual={onManual}
            saveState={saveState}
          />
        </div>
      )}
    </dialog>
  );
}
