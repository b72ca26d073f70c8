import type { JSX } from "preact";
import { counted } from "../../../core/base/words.ts";
import {
  type Answer,
  allAnswered,
  answered,
  type Question,
  TOTAL,
  takesAnswer,
} from "../../../core/grading/manualMarks.ts";
import { pointsText, questionText } from "../../../core/grading/reports/wording.ts";
import type { Results } from "../../../core/grading/results.ts";
import { Button } from "../../ui/Button.tsx";
import type { PartProps, StudentRow } from "./rows.ts";

const MOST_SHOWN = 5;

export function Answers({
  question,
  onAnswer,
}: {
  question: Question;
  onAnswer(answer: Answer): void;
}): JSX.Element {
  const { points, scaled, outOf } = question;
  return (
    <div class="cluster">
      {scaled !== undefined && (
        <Button onClick={() => onAnswer("scale")}>Scale to {pointsText(scaled)}</Button>
      )}
      <Button onClick={() => onAnswer("keep")}>
        Keep {pointsText(points)}
        {points > outOf && ", above the maximum"}
      </Button>
      <Button onClick={() => onAnswer("clear")}>Clear it</Button>
    </div>
  );
}

interface Props extends PartProps {
  onAnswers(label: string, results: Results): void;
}

/** The manual marks whose lab or work has changed since they were given. */
export function MarkQuestions({ results, rows, onVisit, onAnswers }: Props): JSX.Element | null {
  const all = rows.flatMap((row) => row.mark.questions.map((question) => ({ row, question })));
  if (all.length === 0) return null;
  const among = [...new Set(all.map(({ row }) => row.key))];

  function answer({ result }: StudentRow, question: Question, given: Answer): void {
    const manual = answered(results.lab, result, question, given);
    const students = results.students.map((one) => (one === result ? { ...one, manual } : one));
    const verb = { scale: "Scaled", keep: "Kept", clear: "Cleared" }[given];
    onAnswers(`${verb} a manual mark of ${result.student.name}`, { ...results, students });
  }

  function answerAll(given: "scale" | "keep", verb: string, done: string): JSX.Element | false {
    const count = all.filter(({ question }) => takesAnswer(question, given)).length;
    const marks = counted(count, "manual mark");
    return (
      count > 1 && (
        <Button onClick={() => onAnswers(`${done} ${marks}`, allAnswered(results, given))}>
          {verb}{" "}
          {count === all.length
            ? count === 2
              ? "both"
              : `all ${count}`
            : `the ${count} that ${given === "scale" ? "can be scaled" : "fit"}`}
        </Button>
      )
    );
  }

  return (
    <section class="lab-card graded-questions" aria-labelledby="graded-questions">
      <h3 id="graded-questions" tabIndex={-1}>
        {counted(all.length, "manual mark")} to confirm
      </h3>
      <p>
        The lab or the work has changed since {all.length === 1 ? "it was" : "they were"} given. Until you
        decide, {among.length === 1 ? "this student has" : `these ${among.length} students have`} no total
        here, in their feedback or in any export.
      </p>
      <div class="cluster">
        {answerAll("scale", "Scale", "Scaled")}
        {answerAll("keep", "Keep", "Kept")}
      </div>
      <ul class="bare-list">
        {all.slice(0, MOST_SHOWN).map(({ row, question }) => (
          <li key={`${row.key} ${question.box}`} class="graded-question">
            <p>
              <button
                type="button"
                class="graded-link"
                onClick={() =>
                  onVisit({
                    key: row.key,
                    exercise: question.box === TOTAL ? undefined : question.box,
                    among,
                  })
                }
              >
                <bdi>{row.result.student.name}</bdi>
              </button>
              : {questionText(results, question)}
            </p>
            <Answers question={question} onAnswer={(given) => answer(row, question, given)} />
          </li>
        ))}
      </ul>
      {all.length > MOST_SHOWN && (
        <p class="lab-small">And {all.length - MOST_SHOWN} more, which follow as you answer these.</p>
      )}
    </section>
  );
}
