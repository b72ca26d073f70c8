import type { JSX } from "preact";
import { codeOfStep, codeUnderComment } from "../../../core/courses/excerpt.ts";
import type { ExerciseLink, StepView } from "../../../core/courses/planView.ts";
import { colouredLines } from "../../workbench/editor/coloured.tsx";
import { useProgress } from "../progress/useProgress.ts";
import "./stepDetail.css";

/** What a step brings with it, and its pseudo-code. */
export function StepNotes({ step }: { step: StepView }): JSX.Element {
  return (
    <>
      {step.ideas.map((idea) => (
        <p key={idea} class="plan-note">
          <b>New idea</b> {idea}
        </p>
      ))}
      {step.variables.map(({ name, holds, neededBy }) => (
        <p key={name} class="plan-note">
          <b>{neededBy ? `For ${neededBy}` : "New variable"}</b> <code>{name}</code>: {holds}
        </p>
      ))}
      {step.pseudo && <Lines kind="pseudo" text={step.pseudo} />}
      {step.isRough && <p class="plan-note">There is more to come here.</p>}
    </>
  );
}

/** The learner's own code for a step, or where it starts from. Never the solution. */
export function StepCode({ step }: { step: StepView }): JSX.Element {
  const { passedSource } = useProgress();
  const source = passedSource(step.exercise.id);
  if (source !== undefined)
    return <Excerpt says="Your code, from" from={step.exercise} code={codeOfStep(source, step)} isYours />;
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

/** A long line wraps under its own indent, so the shape survives a narrow column. */
function Lines({ kind, text }: { kind: "pseudo" | "code"; text: string }): JSX.Element {
  const spaced = text.replaceAll("\t", "  ");
  const lines = spaced.split("\n");
  const shown = kind === "code" ? colouredLines(spaced) : lines;
  return (
    <div class={`plan-lines plan-lines-${kind}`}>
      {lines.map((line, index) => (
        <div key={index} style={{ "--indent": Math.max(0, line.search(/\S/)) }}>
          {shown[index]}
        </div>
      ))}
    </div>
  );
}
