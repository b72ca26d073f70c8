import type { JSX } from "preact";
import { codeOfStep, codeUnderComment } from "../../../core/courses/excerpt.ts";
import type { ExerciseLink, StepView } from "../../../core/courses/planView.ts";
import { useProgress } from "../progress/useProgress.ts";
import { Lines } from "./StepDetail.tsx";

/** The learner's own code for a step, or where it starts from. Never the solution. */
export function StepCode({ step }: { step: StepView }): JSX.Element {
  const { passedSource } = useProgress();
  const source = passedSource(step.exercise.id);
  if (source !== undefined) {
    // Where the starter does not give a step's number, the learner's step of that number may be another one.
    const code = step.namesExercise || step.starter !== undefined ? codeOfStep(source, step) : undefined;
    return <Excerpt says="Your code, from" from={step.exercise} code={code} isYours />;
  }
  for (const draft of step.drafts) {
    const code = codeUnderComment(passedSource(draft.id) ?? "", step.number);
    if (code?.includes("\n")) return <Excerpt says="Your draft, from" from={draft} code={code} isYours />;
  }
  return <Excerpt says="Yours to write, in" from={step.exercise} code={step.starter} isYours={false} />;
}

interface ExcerptProps {
  says: string;
  from: ExerciseLink;
  code?: string;
  isYours: boolean;
}

function Excerpt({ says, from, code, isYours }: ExcerptProps): JSX.Element {
  return (
    <div class="plan-code" data-yours={isYours}>
      <p>
        {says} <a href={from.href}>{from.title}</a>
      </p>
      {code && <Lines kind="code" text={code} />}
    </div>
  );
}
