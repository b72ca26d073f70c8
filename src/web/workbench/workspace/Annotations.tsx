import type { JSX } from "preact";
import { type LearnerStep, labelOf, type NumberedStep, SET_UP, TYPES } from "../../../core/plans/plan.ts";

interface Props {
  step: LearnerStep;
  helpers: readonly string[];
  isActive: boolean;
  onChange(change: Partial<LearnerStep>): void;
}

/** A step's ideas, its variables and the helper that it calls, each with a way to take it off. */
export function Annotations({ step, helpers, isActive, onChange }: Props): JSX.Element {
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
      {functionName &&
        helpers.includes(functionName) &&
        chip("Function", functionName, { functionName: undefined })}
      {ideas.map((idea, index) => chip("New idea", idea, { ideas: ideas.toSpliced(index, 1) }))}
      {variables.map(({ name }, index) => chip("Needs", name, { variables: variables.toSpliced(index, 1) }))}
    </div>
  );
}

/** Step 0, which gathers the variables of the steps in view. */
export function SetUpRow({ shown }: { shown: NumberedStep[] }): JSX.Element | null {
  const variables = shown.flatMap((step) => step.variables.map((variable) => ({ ...variable, step })));
  if (variables.length === 0) return null;
  return (
    <li class="pi-step pi-set-up" data-top>
      <div class="pi-line">
        <span class="pi-number">{labelOf(SET_UP)}</span> <span>{SET_UP.text}</span>
      </div>
      <ul>
        {variables.map(({ name, type, step }) => (
          <li key={name}>
            <code>{name}</code> holds {TYPES[type].words}, for step {labelOf(step)}
          </li>
        ))}
      </ul>
    </li>
  );
}
