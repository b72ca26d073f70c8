import type { JSX } from "preact";
import { defined } from "../../../core/base/defined.ts";
import { labelOf, MAX_LEVELS, MAX_STEPS, type Plan, SET_UP, TYPES } from "../../../core/plans/plan.ts";
import { Button } from "../../ui/Button.tsx";
import { isComposing } from "../editor/textarea.ts";
import { Field } from "./Field.tsx";
import { directionOf, KEY_HELP } from "./keys.ts";
import type { Planner } from "./planner.ts";
import { StepRow } from "./StepRow.tsx";
import { type Outlining, useOutliner } from "./useOutliner.ts";

interface Props {
  plan: Plan;
  planner: Planner;
  helpers: readonly string[];
  isReady: boolean;
}

function SetUpRow({ shown }: Pick<Outlining, "shown">): JSX.Element | null {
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

/** Lets a plan be shown one level at a time. */
function Levels({ plan, outlining }: { plan: Plan; outlining: Outlining }): JSX.Element {
  const deepest = Math.max(...plan.steps.map(({ depth }) => depth)) + 1;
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

export function Outliner({ plan, planner, helpers, isReady }: Props): JSX.Element {
  const outlining = useOutliner(planner, plan.steps);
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
      <fieldset disabled={!isReady}>
        <div class="pi-sentence">
          <Field
            value={plan.sentence}
            aria-label="The program in one sentence"
            placeholder="Say what the program does, in one sentence."
            onInput={(event) =>
              planner.change({ ...planner.plan(), sentence: event.currentTarget.value }, "sentence")
            }
            onKeyDown={leaveSentence}
          />
        </div>
        <ol>
          <SetUpRow shown={outlining.shown} />
          {outlining.shown.map((step) => (
            <StepRow key={step.id} step={step} plan={plan} helpers={helpers} outlining={outlining} />
          ))}
        </ol>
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
              aria-disabled={!planner.can(direction)}
              onClick={() => outlining.travel(direction)}
            >
              {direction === "undo" ? "Undo" : "Redo"}
            </Button>
          ))}
          <Levels plan={plan} outlining={outlining} />
        </div>
      </fieldset>
      <div class="pi-remarks" aria-live="polite">
        {plan.steps.length >= MAX_STEPS && (
          <p>A plan has room for {MAX_STEPS} steps, and this one is full.</p>
        )}
        {planner.remarks().map((remark) => (
          <p key={remark}>{remark}</p>
        ))}
        {isReady && planner.isBehind() && (
          <p>
            The code is waiting: it has a bracket, backtick or comment without its other half. Mend that, then{" "}
            <Button onClick={planner.catchUp}>Update the code</Button>
          </p>
        )}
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
