import type { JSX } from "preact";
import { hasCode, isDone, type StepView } from "../../../core/plans/planView.ts";
import { StepCode, StepNotes } from "./StepDetail.tsx";
import { usePassedExercises } from "./usePassedExercises.ts";

/** How far the outline is opened. */
interface View {
  inHand: readonly string[];
  depth: number;
  showsPseudo: boolean;
  showsCode: boolean;
  /** Steps opened or closed one by one since the slider last moved. */
  toggled: ReadonlyMap<string, boolean>;
  toggle(id: string, isOpen: boolean): void;
}

export function StepList({
  steps,
  level,
  view,
}: {
  steps: readonly StepView[];
  level: number;
  view: View;
}): JSX.Element {
  return (
    <ol class="plan-steps">
      {steps.map((step) => (
        <StepItem key={step.id} step={step} level={level} view={view} />
      ))}
    </ol>
  );
}

function StepItem({ step, level, view }: { step: StepView; level: number; view: View }): JSX.Element {
  const { isPassed } = usePassedExercises();
  const isLeaf = step.steps.length === 0;
  const toggled = view.toggled.get(step.id);
  const isOpen = toggled ?? (isLeaf ? view.showsPseudo : level < view.depth);
  const isInHand = view.inHand.some((id) => id === step.id || (!isOpen && id.startsWith(`${step.id}.`)));
  const done = isDone(step, isPassed);

  return (
    <li class="plan-step" data-step={step.id} data-done={done}>
      <div class="plan-row" aria-current={isInHand ? "step" : undefined}>
        <span class="plan-number">{step.id}</span>
        {hasCode(step) ? (
          <a class="plan-text" href={step.exercise.href}>
            {step.text}
          </a>
        ) : (
          <span class="plan-text">{step.text}</span>
        )}
        <span class="plan-marks">
          {isInHand && <span class="plan-now">Now</span>}
          {done && <span class="plan-done">Done</span>}
          {!done && step.drafts.some(({ id }) => isPassed(id)) && <span class="plan-draft">Draft</span>}
        </span>
        <button
          type="button"
          class="plan-toggle"
          aria-label={`Inside step ${step.id}`}
          aria-expanded={isOpen}
          onClick={() => view.toggle(step.id, !isOpen)}
        />
      </div>
      {isOpen && (
        <div class="plan-inside">
          {(toggled || view.showsPseudo) && <StepNotes step={step} />}
          {hasCode(step) && (toggled || view.showsCode) && <StepCode step={step} />}
          {!isLeaf && <StepList steps={step.steps} level={level + 1} view={view} />}
        </div>
      )}
    </li>
  );
}
