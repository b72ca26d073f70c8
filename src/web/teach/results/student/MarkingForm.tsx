import type { ComponentChildren, JSX } from "preact";
import { answered, contextOf, marksIn, TOTAL, withMark } from "../../../../core/grading/manualMarks.ts";
import { exercisePoints, markOf } from "../../../../core/grading/marks.ts";
import { feedbackText } from "../../../../core/grading/reports/feedback.ts";
import { questionText } from "../../../../core/grading/reports/wording.ts";
import type { Manual, Results } from "../../../../core/grading/results.ts";
import type { LabExercise } from "../../../../core/labs/lab.ts";
import { Button } from "../../../ui/Button.tsx";
import { COPYABLE, useCopy } from "../../../ui/copy.ts";
import { LongField } from "../../../ui/Field.tsx";
import { Answers } from "../MarkQuestions.tsx";
import type { StudentRow } from "../rows.ts";
import { CommentField } from "./CommentField.tsx";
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
  const { lab } = results;
  const [copied, copy] = useCopy(manual);

  /** A mark that is in question must be answered for before it can be typed over. */
  function field(box: string, label: string, most: number, automatic: number | undefined): JSX.Element {
    const question = mark.questions.find((one) => one.box === box);
    if (question)
      return (
        <div key={box} class="graded-question lab-notice">
          <p>{questionText(results, question)}</p>
          <Answers
            question={question}
            onAnswer={(answer) => onManual(answered(lab, result, question, answer))}
          />
        </div>
      );
    return (
      <MarkField
        key={box}
        label={label}
        value={marksIn(manual).get(box)}
        automatic={automatic}
        most={most}
        onChange={(points) => onManual(withMark(manual, box, points, contextOf(lab, result, box)))}
      />
    );
  }

  const withoutTotal = markOf(lab, { ...result, manual: withMark(manual, TOTAL, undefined) }).total;
  return (
    <section class="graded-marking" aria-label="Your marks and comment">
      {field(
        exercise.id,
        "Your mark for this exercise",
        exercise.points,
        exercisePoints(lab, exercise, work[exercise.id]),
      )}
      {field(TOTAL, "Your total for the lab", mark.outOf, withoutTotal)}
      {manual.total !== undefined && (
        <p class="lab-small">Your total takes the place of the exercises' marks and any late penalty.</p>
      )}
      <CommentField text={manual.comment} onText={(comment) => onManual({ ...manual, comment })} />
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
