import type { JSX } from "preact";
import type { StepView } from "../../../core/courses/planView.ts";
import { colouredLines } from "../../workbench/editor/coloured.tsx";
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

/** A long line wraps under its own indent, so the shape survives a narrow column. */
export function Lines({ kind, text }: { kind: "pseudo" | "code"; text: string }): JSX.Element {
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
