import type { JSX } from "preact";
import { useId, useState } from "preact/hooks";
import { nameProblem } from "../../../core/plans/names.ts";
import { isType, type LearnerStep, MAX_TEXT, TYPES, type Variable } from "../../../core/plans/plan.ts";
import { Button } from "../../ui/Button.tsx";
import { VERBATIM } from "../../ui/verbatim.ts";
import { StepForm } from "./StepForm.tsx";

const QUESTIONS = {
  idea: "What have you just thought of?",
  variable: "The variable's name",
};
type AnnotationKind = keyof typeof QUESTIONS;

interface Props {
  kind: AnnotationKind;
  step: LearnerStep;
  /** The names that are already in use. */
  taken: readonly string[];
  /** Gets no change when the form was cancelled. */
  onDone(change?: Partial<LearnerStep>): void;
}

/** Asks for a step's new idea or new variable. */
export function AnnotationForm({ kind, step, taken, onDone }: Props): JSX.Element {
  const [text, setText] = useState("");
  const [type, setType] = useState<Variable["type"]>("number");
  const [problem, setProblem] = useState<string>();
  const id = useId();

  function send(): void {
    const name = text.trim();
    const refusal = kind === "idea" ? undefined : nameProblem(name, taken);
    if (name === "") onDone();
    else if (refusal) setProblem(refusal);
    else if (kind === "idea") onDone({ ideas: [...new Set([...step.ideas, name])] });
    else onDone({ variables: [...step.variables, { name, type }] });
  }

  return (
    <StepForm class="pi-form" onSend={send} onCancel={onDone}>
      <label>
        {QUESTIONS[kind]}
        <input
          class="text-box"
          value={text}
          maxLength={MAX_TEXT}
          {...(kind === "idea" ? { autocomplete: "off" } : VERBATIM)}
          aria-invalid={problem !== undefined}
          aria-describedby={id}
          onInput={(event) => setText(event.currentTarget.value)}
        />
      </label>
      {kind === "variable" && (
        <label>
          It holds
          <select
            class="text-box"
            value={type}
            onChange={({ currentTarget: { value } }) => isType(value) && setType(value)}
          >
            {Object.entries(TYPES).map(([value, { words }]) => (
              <option key={value} value={value}>
                {words}
              </option>
            ))}
          </select>
        </label>
      )}
      <Button type="submit" isPrimary>
        Add
      </Button>
      <Button isQuiet onClick={() => onDone()}>
        Cancel
      </Button>
      <p id={id} role="alert">
        {problem}
      </p>
    </StepForm>
  );
}
