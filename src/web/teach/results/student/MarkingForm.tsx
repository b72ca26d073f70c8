import type { ComponentChildren, JSX } from "preact";
import { exercisePoints, markOf } from "../../../../core/grading/marks.ts";
import { feedbackText } from "../../../../core/grading/reports/feedback.ts";
import type { Manual, Results } from "../../../../core/grading/results.ts";
import type { LabExercise } from "../../../../core/labs/lab.ts";
import { Button } from "../../../ui/Button.tsx";
import { COPYABLE, useCopy } from "../../../ui/copy.ts";
import { LongField } from "../../../ui/Field.tsx";
import type { StudentRow } from "../rows.ts";
import { MarkField } from "./MarkField.tsx";

export interface MarkingProps {
  results: Results;
  row: StudentRow;
  onManual(manual: Manual): void;
  saveState?: ComponentChildren;
}

type Props = MarkingProps & { exercise: LabExercise };

/** What the instructor enters for one student. */
export function MarkingForm({ results, row, exercise, onManual, saveState }: Props): JSX.Element {
  const { result, mark } = row;
  const { manual, work } = result;
  const { total: _, ...withoutTotal } = manual;
  const [copied, copy] = useCopy(manual);

  function markExercise(points: number | undefined): void {
    const { [exercise.id]: _, ...others } = manual.points;
    onManual({ ...manual, points: points === undefined ? others : { ...others, [exercise.id]: points } });
  }

  return (
    <section class="graded-marking" aria-label="Your marks and comment">
      <MarkField
        key={exercise.id}
        label="Your mark for this exercise"
        value={manual.points[exercise.id]}
        automatic={exercisePoints(results.lab, exercise, work[exercise.id])}
        most={exercise.points}
        onChange={markExercise}
      />
      <MarkField
        label="Your total for the lab"
        value={manual.total}
        automatic={markOf(results.lab, { ...result, manual: withoutTotal }).total}
        most={mark.outOf}
        onChange={(total) => onManual(total === undefined ? withoutTotal : { ...manual, total })}
      />
      {manual.total !== undefined && (
        <p class="lab-small">Your total takes the place of the exercises' marks and any late penalty.</p>
      )}
      <LongField
        label="Comment for the student"
        rows={5}
        dir="auto"
        value={manual.comment}
        onInput={(event) => onManual({ ...manual, comment: event.currentTarget.value })}
      />
      {saveState}
      <div class="cluster">
        <Button disabled={manual.comment.trim() === ""} onClick={() => copy(manual.comment)}>
          Copy comment
        </Button>
        <Button onClick={() => copy(feedbackText(results, result))}>Copy all feedback</Button>
      </div>
      <p class="lab-small" role="status">
        {copied &&
          (copied.hasWorked
            ? `Copied the ${copied.text === manual.comment ? "comment" : "feedback"}.`
            : "This browser would not copy. Copy it from here.")}
      </p>
      {copied?.hasWorked === false && (
        <LongField label="Text to copy" rows={5} value={copied.text} {...COPYABLE} />
      )}
    </section>
  );
}
