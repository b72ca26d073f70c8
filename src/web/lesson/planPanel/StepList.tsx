import type { JSX } from "preact";
import { isWithin } from "../../../core/courses/planSoFar.ts";
import { hasCode, isDone, type StepView } from "../../../core/courses/planView.ts";
import { childrenOf } from "../../../core/plans/steps.ts";
import { lazy } from "../../engine/lazy.tsx";
import { useProgress } from "../progress/useProgress.ts";
import { StepNotes } from "./StepDetail.tsx";
import "./stepList.css";

const StepCode = lazy(async () => (await import("./StepCode.tsx")).StepCode);

/** A plan's steps, and how far they are opened. */
interface View {
  steps: readonly StepView[];
  current: readonly string[];
  /** The depth of the smallest steps that the slider shows. */
  deepest: number;
  showsPseudo: boolean;
  showsCode: boolean;
  /** Steps opened or closed one by one since the slider last moved. */
  toggled: ReadonlyMap<string, boolean>;
  toggle(number: string, isOpen: boolean): void;
}

export function StepList({ steps, view }: { steps: readonly StepView[]; view: View }): JSX.Element {
  return (
    <ol class="plan-steps bare-list">
      {steps.map((step) => (
        <StepItem key={step.number} step={step} view={view} />
      ))}
    </ol>
  );
}

function StepItem({ step, view }: { step: StepView; view: View }): JSX.Element {
  const { isPassed } = useProgress();
  const { number } = step;
  const children = childrenOf(view.steps, step);
  const toggled = view.toggled.get(number);
  const isOpen = toggled ?? (children.length === 0 ? view.showsPseudo : step.depth < view.deepest);
  const showsChildren = isOpen && children.length > 0;
  const isCurrent = view.current.some((one) => (showsChildren ? one === number : isWithin(one, number)));
  const done = isDone(view.steps, step, isPassed);

  return (
    <li class="plan-step" data-step={number} data-done={done} style={{ "--place": view.steps.indexOf(step) }}>
      <div class="plan-row" aria-current={isCurrent ? "step" : undefined}>
        <span class="plan-number">{number}</span>
        {hasCode(step) ? (
          <a class="plan-text" href={step.exercise.href}>
            {step.text}
          </a>
        ) : (
          <span class="plan-text">{step.text}</span>
        )}
        <span class="plan-marks">
          {isCurrent && <span class="plan-now">Now</span>}
          {done && <span class="plan-done">Done</span>}
          {!done && step.drafts.some(({ id }) => isPassed(id)) && <span class="plan-draft">Draft</span>}
        </span>
        <button
          type="button"
          class="plan-toggle bare-button"
          aria-label={`Inside step ${number}`}
          aria-expanded={isOpen}
          onClick={() => view.toggle(number, !isOpen)}
        />
      </div>
      {isOpen && (
        <div class="plan-inside">
          {(toggled || view.showsPseudo) && <StepNotes step={step} />}
          {hasCode(step) && (toggled || view.showsCode) && <StepCode step={step} />}
          {showsChildren && <StepList steps={children} view={view} />}
        </div>
      )}
    </li>
  );
}
