import type { JSX } from "preact";
import { passedSource } from "../storage/progress.ts";
import { codeOfStep } from "./excerpt.ts";
import type { StepView } from "./planView.ts";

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
    </>
  );
}

/** The learner's own code for a step, or where it starts from. Never the solution. */
export function StepCode({ step }: { step: StepView }): JSX.Element {
  const source = passedSource(step.exercise.id);
  const code = source === undefined ? step.starter : codeOfStep(source, step);
  const link = <a href={step.exercise.href}>{step.exercise.title}</a>;
  return (
    <div class="plan-code" data-yours={source !== undefined}>
      <p>
        {source === undefined ? "Yours to write, in" : "Your code, from"} {link}
      </p>
      {code && <Lines kind="code" text={code} />}
    </div>
  );
}

/** A long line wraps under its own indent, so the shape survives a narrow column. */
function Lines({ kind, text }: { kind: "pseudo" | "code"; text: string }): JSX.Element {
  const lines = text.replaceAll("\t", "  ").split("\n");
  return (
    <div class={`plan-lines plan-lines-${kind}`}>
      {lines.map((line, index) => (
        <div key={index} style={{ "--indent": Math.max(0, line.search(/\S/)) }} data-comment={line.trimStart().startsWith("//")}>
          {line}
        </div>
      ))}
    </div>
  );
}
