import type { JSX, TargetedKeyboardEvent } from "preact";
import { useId } from "preact/hooks";
import type { EditName } from "../../../core/plans/edits.ts";
import { reworded } from "../../../core/plans/placing.ts";
import { labelOf, MAX_STEPS, MAX_TEXT } from "../../../core/plans/plan.ts";
import type { Numbered, OutlineStep } from "../../../core/plans/steps.ts";
import { Button } from "../../ui/Button.tsx";
import { Field } from "./Field.tsx";
import { commandOf } from "./keys.ts";
import type { StepExtras } from "./outline.ts";
import { StepTools } from "./StepTools.tsx";
import { useCompletions } from "./useCompletions.tsx";
import type { Outlining } from "./useOutliner.ts";

interface Props<S extends OutlineStep> {
  step: Numbered<S>;
  extras: StepExtras;
  outlining: Outlining<S>;
}

export function StepRow<S extends OutlineStep>({ step, extras, outlining }: Props<S>): JSX.Element {
  const { id, depth, number, isLeaf } = step;
  const label = labelOf(step);
  const markId = useId();
  const isActive = outlining.active === id;
  const isBare = isLeaf && !extras.holdsMore;
  const completing = useCompletions(extras.completions, (text) =>
    outlining.apply({ steps: reworded(outlining.plan.steps, id, text), focus: id }),
  );

  const can = (edit: EditName): boolean =>
    !(edit === "refine" && extras.isSmallest) && outlining.can(edit, id);

  function onKeyDown(event: TargetedKeyboardEvent<HTMLTextAreaElement>): void {
    if (completing.takesKey(event)) return;
    const command = commandOf(event, event.currentTarget, step, isBare);
    if (!command) return;
    event.preventDefault();
    outlining.run(command === "addAfter" && extras.opens ? "addInside" : command, id);
  }

  return (
    <li
      class="pi-step"
      style={{ "--depth": depth }}
      data-active={isActive}
      data-top={depth === 0}
      data-kind={extras.kind}
      data-state={extras.state}
    >
      {/* biome-ignore lint/a11y/noStaticElementInteractions lint/a11y/useKeyWithClickEvents: a way to choose the step that opens no keyboard on a phone */}
      <div
        class="pi-line"
        onClick={({ target }) =>
          target instanceof Element && !target.closest("button, textarea") && outlining.activate(id)
        }
      >
        <span
          class="pi-number pi-grip"
          aria-hidden="true"
          title="Drag to move this step"
          onPointerDown={(event) => outlining.carryStep(event, id)}
        >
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
          aria-describedby={extras.mark ? markId : undefined}
          tabIndex={isActive ? 0 : -1}
          onFocus={() => outlining.activate(id)}
          onBlur={completing.close}
          onInput={(event) => {
            completing.open();
            outlining.type(step, event.currentTarget);
          }}
          {...completing.attributes}
          onKeyDown={onKeyDown}
        />
        {extras.mark && (
          <span id={markId} class="pi-status">
            {extras.mark}
          </span>
        )}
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
      {completing.list}
      {extras.details}
      {isActive && (
        <StepTools can={can} onEdit={(edit) => can(edit) && outlining.run(edit, id, edit !== "refine")}>
          {extras.tools}
        </StepTools>
      )}
    </li>
  );
}
