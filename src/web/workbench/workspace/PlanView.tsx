import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { amend } from "../../../core/plans/edits.ts";
import {
  type LearnerStep,
  labelOf,
  type NumberedStep,
  namesOf,
  type Plan,
  SET_UP,
  TYPES,
} from "../../../core/plans/plan.ts";
import { Button } from "../../ui/Button.tsx";
import { AnnotationForm, type AnnotationKind } from "./AnnotationForm.tsx";
import { Annotations } from "./Annotations.tsx";
import { Outliner } from "./Outliner.tsx";
import type { StepExtras } from "./outline.ts";
import type { Planner } from "./planner.ts";
import { useOutliner } from "./useOutliner.ts";

const ANNOTATIONS = [
  ["idea", "Idea", "Add a new idea"],
  ["variable", "Variable", "Add a variable"],
  ["function", "Function", "Make it a function"],
] as const;

interface Props {
  plan: Plan;
  planner: Planner;
  helpers: readonly string[];
  isReady: boolean;
}

function SetUpRow({ shown }: { shown: NumberedStep[] }): JSX.Element | null {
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

/** The outliner of a plan whose steps carry ideas, variables and functions. */
export function AnnotatedOutliner({ plan, planner, helpers, isReady }: Props): JSX.Element {
  const outlining = useOutliner(planner, plan);
  const [asking, setAsking] = useState<{ id: number; kind: AnnotationKind }>();

  function extrasOf(step: NumberedStep, isActive: boolean): StepExtras {
    const { id } = step;
    function annotate(change?: Partial<LearnerStep>): void {
      setAsking(undefined);
      if (change) planner.change({ ...planner.plan(), steps: amend(planner.plan().steps, id, change) });
      outlining.focus(id);
    }
    return {
      holdsMore: step.functionName !== undefined || step.ideas.length + step.variables.length > 0,
      details: (
        <>
          <Annotations step={step} isActive={isActive} onChange={annotate} />
          {asking?.id === id && (
            <AnnotationForm
              key={asking.kind}
              kind={asking.kind}
              step={step}
              taken={namesOf(plan, helpers)}
              helpers={helpers}
              onDone={annotate}
            />
          )}
        </>
      ),
      tools: ANNOTATIONS.map(([kind, word, name]) => (
        <Button key={kind} isQuiet aria-label={name} title={name} onClick={() => setAsking({ id, kind })}>
          + {word}
        </Button>
      )),
    };
  }

  return (
    <Outliner
      outlining={outlining}
      isReady={isReady}
      extrasOf={extrasOf}
      firstRows={<SetUpRow shown={outlining.shown} />}
      remarks={
        <>
          {planner.remarks().map((remark) => (
            <p key={remark}>{remark}</p>
          ))}
          {isReady && planner.isBehind() && (
            <p>
              The code is waiting: it has a bracket, backtick or comment without its other half. Mend that,
              then <Button onClick={planner.catchUp}>Update the code</Button>
            </p>
          )}
        </>
      }
    />
  );
}
