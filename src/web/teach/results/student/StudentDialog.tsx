import type { ComponentChildren, JSX } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { markText } from "../../../../core/grading/reports/feedback.ts";
import { titleOf } from "../../../../core/grading/reports/wording.ts";
import { Button } from "../../../ui/Button.tsx";
import { Dialog } from "../../../ui/Dialog.tsx";
import { Tabs } from "../../../ui/Tabs.tsx";
import { Points } from "../Points.tsx";
import type { StudentVisit } from "../rows.ts";
import { MarkingForm, type MarkingProps } from "./MarkingForm.tsx";
import { Remarks } from "./Remarks.tsx";
import { WorkView } from "./WorkView.tsx";
import "./student.css";

interface Props extends MarkingProps {
  visit: StudentVisit;
  attempts: ComponentChildren;
  onVisit(visit: StudentVisit | undefined): void;
}

export function StudentDialog({ visit, onVisit, attempts, ...marking }: Props): JSX.Element {
  const { results, row } = marking;
  const { student, work } = row.result;
  const { exercises } = results.lab;
  const body = useRef<HTMLDivElement>(null);

  const exercise =
    exercises.find(({ id }) => id === visit.exercise) ??
    exercises.find(({ id }) => row.mark.questions.some(({ box }) => box === id)) ??
    exercises.find(({ id }) => work[id]?.report.verdict === "fault") ??
    exercises.find(({ id }) => work[id]?.report.verdict === "fail") ??
    exercises[0];
  const file = exercise && work[exercise.id];
  const form = exercise && results.exercises[exercise.id]?.form;
  const workView = useMemo(
    () => file && <WorkView key={exercise.id} work={file} form={form} />,
    [file, exercise, form],
  );

  /** Leaving would lose a mark that was refused, so the focus goes to that mark instead. */
  function mayLeave(): boolean {
    const refused = body.current?.querySelector<HTMLElement>('[aria-invalid="true"]');
    refused?.focus();
    return !refused;
  }

  const index = visit.among.indexOf(visit.key);
  const stepButton = (word: string, key: string | undefined): JSX.Element => (
    <Button
      aria-label={`${word} student`}
      aria-disabled={key === undefined}
      onClick={() => key !== undefined && mayLeave() && onVisit({ ...visit, key })}
    >
      {word}
    </Button>
  );

  return (
    <Dialog
      title={student.name}
      class="graded-student"
      heading={
        <div aria-live="polite" aria-atomic="true">
          <h3>
            <bdi>{student.name}</bdi> <span class="lab-small">{student.lmsId}</span>
          </h3>
          <p>Total: {markText(row.mark.total, row.mark.outOf)}</p>
        </div>
      }
      tools={
        <>
          {stepButton("Previous", visit.among[index - 1])}
          <span class="lab-small">
            {index + 1} of {visit.among.length}
          </span>
          {stepButton("Next", visit.among[index + 1])}
        </>
      }
      mayClose={mayLeave}
      onClose={() => onVisit(undefined)}
    >
      {exercise && (
        <div class="graded-student-body" key={visit.key} ref={body}>
          <div class="graded-student-work">
            <Remarks row={row} />
            {attempts}
            <button
              type="button"
              class="graded-link graded-skip"
              onClick={() =>
                body.current?.querySelector<HTMLElement>(".graded-marking :is(input, button)")?.focus()
              }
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
          <MarkingForm {...marking} exercise={exercise} />
        </div>
      )}
    </Dialog>
  );
}
