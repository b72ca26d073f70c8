import type { JSX } from "preact";
import { claimsIn, withClaims } from "../../../core/plans/design/claims.ts";
import { amend } from "../../../core/plans/edits.ts";
import type { NumberedStep } from "../../../core/plans/plan.ts";
import { numbered } from "../../../core/plans/steps.ts";
import { Button } from "../../ui/Button.tsx";
import type { Planner } from "./planner.ts";
import { StepForm } from "./StepForm.tsx";

function claimantsOf(rule: number, steps: readonly NumberedStep[]): string[] {
  return steps.filter(({ text }) => claimsIn(text).includes(rule)).map(({ number }) => number);
}

function Claimants({ numbers }: { numbers: string[] }): JSX.Element {
  return (
    <span class="ws-claimants" data-claimed={numbers.length > 0}>
      {numbers.length === 0
        ? "No step yet"
        : `${numbers.length === 1 ? "Step" : "Steps"} ${numbers.join(", ")}`}
    </span>
  );
}

/** The task's rules, and the steps that claim each. */
export function Rules({ rules, steps }: { rules: readonly string[]; steps: NumberedStep[] }): JSX.Element {
  const rows = rules.map((text, index) => ({
    text,
    rule: index + 1,
    numbers: claimantsOf(index + 1, steps),
  }));
  const claimed = rows.filter(({ numbers }) => numbers.length > 0).length;
  return (
    <details class="ws-rules">
      <summary>
        Rules with a step: {claimed} of {rules.length}{" "}
        <span class="ws-dots" aria-hidden="true">
          {rows.map(({ rule, text, numbers }) => (
            <span key={rule} class="ws-dot" data-claimed={numbers.length > 0} title={text}>
              {rule}
            </span>
          ))}
        </span>
      </summary>
      <p class="wb-small">
        Choose the step that deals with a rule, and press <strong>+ Rule</strong>. Or type “(rule 1)” at the
        end of the step.
      </p>
      <ol class="bare-list">
        {rows.map(({ rule, text, numbers }) => (
          <li key={rule} class="ws-rule">
            <span class="ws-dot" data-claimed={numbers.length > 0}>
              {rule}
            </span>
            <span>
              {text} <Claimants numbers={numbers} />
            </span>
          </li>
        ))}
      </ol>
    </details>
  );
}

interface PickerProps {
  rules: readonly string[];
  step: NumberedStep;
  planner: Planner;
  onDone(): void;
}

/** Ticks the rules that one step claims. Each tick is written into the step's words at once. */
export function RulePicker({ rules, step, planner, onDone }: PickerProps): JSX.Element {
  const claims = claimsIn(step.text);
  const plan = planner.plan();

  function toggle(rule: number): void {
    const next = claims.includes(rule) ? claims.filter((other) => other !== rule) : [...claims, rule];
    planner.change({ ...plan, steps: amend(plan.steps, step.id, { text: withClaims(step.text, next) }) });
  }

  return (
    <StepForm class="ws-form" onSend={onDone} onCancel={onDone}>
      <fieldset>
        <legend>Which rules does step {step.number} deal with?</legend>
        {rules.map((text, index) => (
          <label key={text} class="ws-rule">
            <input type="checkbox" checked={claims.includes(index + 1)} onChange={() => toggle(index + 1)} />
            <span>
              <strong>Rule {index + 1}.</strong> {text}{" "}
              <Claimants numbers={claimantsOf(index + 1, numbered(plan.steps))} />
            </span>
          </label>
        ))}
      </fieldset>
      <div class="cluster">
        <Button type="submit" isPrimary>
          Done
        </Button>
      </div>
    </StepForm>
  );
}
