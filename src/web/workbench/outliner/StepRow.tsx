import type { JSX, TargetedKeyboardEvent } from "preact";
import { useState } from "preact/hooks";
import {
  type LearnerStep,
  labelOf,
  MAX_STEPS,
  MAX_TEXT,
  type NumberedStep,
  namesOf,
  type Plan,
} from "../../../core/plans/plan.ts";
import { Button } from "../../ui/Button.tsx";
import { AnnotationForm, type AnnotationKind } from "./AnnotationForm.tsx";
import { Annotations } from "./Annotations.tsx";
import { Field } from "./Field.tsx";
import { commandOf } from "./keys.ts";
import { StepTools } from "./StepTools.tsx";
import type { Outlining } from "./useOutliner.ts";

interface Props {
  step: NumberedStep;
  plan: Plan;
  helpers: readonly string[];
  outlining: Outlining;
}

export function StepRow({ step, plan, helpers, outlining }: Props): JSX.Element {
  const { id, depth, number, isLeaf } = step;
  const label = labelOf(step);
  const [asking, setAsking] = useState<AnnotationKind>();
  const isActive = outlining.active === id;
  const isBare = isLeaf && !step.functionName && step.ideas.length + step.variables.length === 0;

  function onKeyDown(event: TargetedKeyboardEvent<HTMLTextAreaElement>): void {
    const command = commandOf(event, event.currentTarget, step, isBare);
    if (!command) return;
    event.preventDefault();
    outlining.run(command, id);
  }
  function annotate(change?: Partial<LearnerStep>): void {
    setAsking(undefined);
    outlining.annotate(id, change);
  }

  return (
    <li class="pi-step" style={{ "--depth": depth }} data-active={isActive} data-top={depth === 0}>
      <div class="pi-line">
        <span class="pi-number" aria-hidden="true">
          {label}
        </span>
        <Field
          value={step.text}
          aria-label={`Step ${number}`}
          placeholder={
            depth > 0 ? "A smaller step" : number === "1" ? "What happens first?" : "What happens next?"
          }
          // Room for a pasted list, whose lines become steps.
          maxLength={MAX_TEXT * MAX_STEPS}
          data-step={id}
          tabIndex={isActive ? 0 : -1}
          onFocus={() => outlining.activate(id)}
          onInput={(event) => outlining.type(step, event.currentTarget)}
          onKeyDown={onKeyDown}
        />
        {!isLeaf && depth + 1 === outlining.levels && (
          <Button
            isQuiet
            aria-label={`Show the steps in ${label}`}
            onClick={() => {
              outlining.showLevels(depth + 2);
              outlining.focus(id);
            }}
          >
            …
          </Button>
        )}
      </div>
      <Annotations step={step} isActive={isActive} onChange={annotate} />
      {asking && (
        <AnnotationForm
          kind={asking}
          step={step}
          taken={namesOf(plan, helpers)}
          helpers={helpers}
          onDone={annotate}
        />
      )}
      {isActive && !asking && (
        <StepTools
          can={(edit) => outlining.can(edit, id)}
          onEdit={(edit) => outlining.run(edit, id, edit !== "refine")}
          onAnnotate={setAsking}
        />
      )}
    </li>
  );
}
