import type { JSX } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { nameProblem, suggestName } from "../../../core/plans/names.ts";
import { isType, type LearnerStep, MAX_TEXT, TYPES, type Variable } from "../../../core/plans/plan.ts";
import { Button } from "../../ui/Button.tsx";
import { VERBATIM } from "../../ui/verbatim.ts";

const QUESTIONS = {
  idea: "What have you just thought of?",
  variable: "The variable's name",
  function: "The function's name",
};
export type AnnotationKind = keyof typeof QUESTIONS;

interface Props {
  kind: AnnotationKind;
  step: LearnerStep;
  /** The names that the plan already uses. */
  taken: readonly string[];
  helpers: readonly string[];
  /** Gets no change when the form was cancelled. */
  onDone(change?: Partial<LearnerStep>): void;
}

/** Asks for a step's new idea, new variable or function name. */
export function AnnotationForm({ kind, step, taken, helpers, onDone }: Props): JSX.Element {
  const [text, setText] = useState(kind === "function" ? (step.functionName ?? suggestName(step.text)) : "");
  const [type, setType] = useState<Variable["type"]>("number");
  const [problem, setProblem] = useState<string>();
  const input = useRef<HTMLInputElement>(null);
  const id = useId();
  useLayoutEffect(() => {
    input.current?.focus();
    input.current?.select();
  }, []);

  function submit(event: Event): void {
    event.preventDefault();
    const name = text.trim();
    const refusal =
      kind === "idea" ? undefined : nameProblem(name, kind === "variable" ? [...taken, ...helpers] : taken);
    if (name === "" || (kind === "function" && name === step.functionName)) onDone();
    else if (refusal) setProblem(refusal);
    else if (kind === "idea") onDone({ ideas: [...new Set([...step.ideas, name])] });
    else if (kind === "variable") onDone({ variables: [...step.variables, { name, type }] });
    else onDone({ functionName: name });
  }

  return (
    <form class="pi-form" onSubmit={submit} onKeyDown={(event) => event.key === "Escape" && onDone()}>
      <label>
        {QUESTIONS[kind]}
        <input
          class="text-box"
          ref={input}
          value={text}
          maxLength={MAX_TEXT}
          list={kind === "function" ? `${id}-helpers` : undefined}
          {...(kind === "idea" ? { autocomplete: "off" } : VERBATIM)}
          aria-invalid={problem !== undefined}
          aria-describedby={id}
          onInput={(event) => setText(event.currentTarget.value)}
        />
      </label>
      <datalist id={`${id}-helpers`}>
        {helpers.map((name) => (
          <option key={name} value={name} />
        ))}
      </datalist>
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
    </form>
  );
}
