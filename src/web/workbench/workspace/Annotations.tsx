import type { JSX } from "preact";
import type { LearnerStep } from "../../../core/plans/plan.ts";

interface Props {
  step: LearnerStep;
  isActive: boolean;
  onChange(change: Partial<LearnerStep>): void;
}

/** A step's function, ideas and variables, each with a way to take it off. */
export function Annotations({ step, isActive, onChange }: Props): JSX.Element {
  const { functionName, ideas, variables } = step;
  const chip = (kind: string, text: string, without: Partial<LearnerStep>): JSX.Element => (
    <span key={kind + text} class="pi-mark" data-kind={kind}>
      <span>
        <strong>{kind}</strong> {kind === "New idea" ? text : <code>{text}</code>}
      </span>
      <button
        type="button"
        class="bare-button"
        aria-label={`Remove ${kind.toLowerCase()} ${text}`}
        tabIndex={isActive ? 0 : -1}
        onClick={() => onChange(without)}
      >
        ×
      </button>
    </span>
  );
  return (
    <div class="pi-marks">
      {functionName && chip("Function", functionName, { functionName: undefined })}
      {ideas.map((idea, index) => chip("New idea", idea, { ideas: ideas.toSpliced(index, 1) }))}
      {variables.map(({ name }, index) => chip("Needs", name, { variables: variables.toSpliced(index, 1) }))}
    </div>
  );
}
