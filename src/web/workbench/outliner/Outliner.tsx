import type { ComponentChildren, JSX } from "preact";
import { defined } from "../../../core/base/defined.ts";
import { MAX_LEVELS, MAX_STEPS } from "../../../core/plans/plan.ts";
import type { OutlineStep } from "../../../core/plans/steps.ts";
import { Button } from "../../ui/Button.tsx";
import { isComposing } from "../editor/textarea.ts";
import { DragMarks } from "./DragMarks.tsx";
import { Field } from "./Field.tsx";
import { directionOf, KEY_HELP } from "./keys.ts";
import type { ExtrasOf } from "./outline.ts";
import placingStyles from "./placing.css?inline";
import { StepRow } from "./StepRow.tsx";
import stepStyles from "./steps.css?inline";
import type { Outlining } from "./useOutliner.ts";

interface Props<S extends OutlineStep> {
  outlining: Outlining<S>;
  isReady: boolean;
  extrasOf?: ExtrasOf<S>;
  /** The sentence is given, and cannot be edited. */
  isSentenceFixed?: boolean;
  /** List items that stand before the first step. */
  firstRows?: ComponentChildren;
  /** Paragraphs under the plan, which are read out as they change. */
  remarks?: ComponentChildren;
}

/** Lets a plan be shown one level at a time. */
function Levels<S extends OutlineStep>({ outlining }: { outlining: Outlining<S> }): JSX.Element {
  const deepest = Math.max(...outlining.plan.steps.map(({ depth }) => depth)) + 1;
  return (
    <label class="pi-levels">
      Detail
      <input
        type="range"
        min={0}
        max={deepest}
        value={Math.min(deepest, outlining.levels)}
        aria-valuetext={`${Math.min(deepest, outlining.levels)} of ${deepest} levels`}
        onInput={({ currentTarget: { valueAsNumber } }) =>
          outlining.showLevels(valueAsNumber === deepest ? MAX_LEVELS : valueAsNumber)
        }
      />
    </label>
  );
}

/** The editor of a plan: a sentence, and numbered steps inside one another. */
export function Outliner<S extends OutlineStep>(props: Props<S>): JSX.Element {
  const { outlining, isReady, extrasOf, isSentenceFixed, firstRows, remarks } = props;
  const { outline, plan } = outlining;
  const firstId = defined(plan.steps[0], "a plan's first step").id;

  function undoOnKey(event: KeyboardEvent): void {
    const direction = directionOf(event);
    if (!direction || (event.target instanceof Element && event.target.closest("form"))) return;
    event.preventDefault();
    outlining.travel(direction);
  }
  function leaveSentence(event: KeyboardEvent): void {
    if (event.key !== "Enter" || isComposing(event)) return;
    event.preventDefault();
    outlining.showLevels(Math.max(1, outlining.levels));
    outlining.focus(firstId);
  }

  return (
    <section class="pi-outline panel" aria-label="Outline" ref={outlining.root} onKeyDown={undoOnKey}>
      {/* Imported as stylesheets, these would be hoisted into every lesson page. As text, the build would escape them. */}
      <style dangerouslySetInnerHTML={{ __html: stepStyles + placingStyles }} />
      <fieldset disabled={!isReady}>
        <div class="pi-sentence">
          {isSentenceFixed ? (
            <p class="pi-given">{plan.sentence}</p>
          ) : (
            <Field
              value={plan.sentence}
              aria-label="The program in one sentence"
              placeholder="Say what the program does, in one sentence."
              onInput={(event) =>
                outline.change({ ...outline.plan(), sentence: event.currentTarget.value }, "sentence")
              }
              onKeyDown={leaveSentence}
            />
          )}
        </div>
        <div class="pi-steps">
          <ol>
            {firstRows}
            {outlining.shown.map((step) => (
              <StepRow
                key={step.id}
                step={step}
                extras={extrasOf?.(step, step.id === outlining.active) ?? {}}
                outlining={outlining}
              />
            ))}
          </ol>
          <DragMarks drag={outlining.drag} />
        </div>
        <div class="pi-bar">
          <Button
            aria-disabled={plan.steps.length >= MAX_STEPS}
            onClick={() => outlining.run("addLast", firstId)}
          >
            Add a step
          </Button>
          {(["undo", "redo"] as const).map((direction) => (
            <Button
              key={direction}
              isQuiet
              aria-disabled={!outline.can(direction)}
              onClick={() => outlining.travel(direction)}
            >
              {direction === "undo" ? "Undo" : "Redo"}
            </Button>
          ))}
          <Levels outlining={outlining} />
        </div>
      </fieldset>
      <div class="pi-remarks" aria-live="polite">
        {plan.steps.length >= MAX_STEPS && (
          <p>A plan has room for {MAX_STEPS} steps, and this one is full.</p>
        )}
        {outlining.refusal && <p>{outlining.refusal}</p>}
        {remarks}
        <span class="visually-hidden">{outlining.news}</span>
      </div>
      <details class="pi-keys">
        <summary>Enter adds a step. A space at its start makes it a smaller step.</summary>
        <dl>
          {KEY_HELP.map(([keys, effect]) => (
            <div key={keys}>
              <dt>{keys}</dt>
              <dd>{effect}</dd>
            </div>
          ))}
        </dl>
      </details>
    </section>
  );
}
