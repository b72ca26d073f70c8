import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { counted } from "../../../core/base/words.ts";
import type { InlineForm } from "../../../core/work/labFormRow.ts";
import { Retry, Waiting } from "../../engine/Waiting.tsx";
import { Button } from "../../ui/Button.tsx";
import { nameOf, stillToDo } from "../labForm/inlineForm.ts";
import { Cases } from "./Cases.tsx";
import { CodeFields } from "./CodeFields.tsx";
import { type InlineFormProps, isBlank, updateInlineForm } from "./drafts.ts";
import { functionExample, programExample } from "./examples.ts";
import { TryIt } from "./TryIt.tsx";
import { useRecording } from "./useRecording.ts";
import { useWarnings } from "./useWarnings.ts";
import { HintFields, TaskFields } from "./Wording.tsx";
import "../../workbench/workbench.css";
import "./write.css";

const EXAMPLES = [
  ["Example: a function", functionExample],
  ["Example: a dialogue", programExample],
] as const;

function Examples({ onChoose }: { onChoose(example: Partial<InlineForm>): void }): JSX.Element {
  return (
    <div class="lab-row">
      <span>First time? Start from one that works.</span>
      {EXAMPLES.map(([label, example]) => (
        <Button key={label} onClick={() => onChoose(example())}>
          {label}
        </Button>
      ))}
    </div>
  );
}

interface Props {
  inline: InlineForm;
  isOpen: boolean;
  onToggle(): void;
}

/** One exercise: a line about it, or its whole form. Its warnings show either way. */
export function ExerciseCard({ inline, isOpen, onToggle }: Props): JSX.Element {
  const props: InlineFormProps = {
    inline,
    change: (changes) => updateInlineForm(inline.key, (now) => ({ ...now, ...changes })),
  };
  const recordingTrouble = useRecording(inline, isOpen);
  const { warnings, trouble = recordingTrouble } = useWarnings(inline);
  const toDo = stillToDo(inline);
  const privateCases = inline.cases.filter(({ recorded }) => recorded.private).length;
  const card = useRef<HTMLElement>(null);
  const focusOn = (selector: string): void => card.current?.querySelector<HTMLElement>(selector)?.focus();
  useEffect(() => {
    if (isOpen) focusOn("input");
  }, [isOpen]);

  function startFrom(example: Partial<InlineForm>): void {
    props.change(example);
    focusOn("input");
  }

  function finish(): void {
    onToggle();
    focusOn("button");
  }

  return (
    <section class="write write-stack" aria-label={`Your exercise: ${nameOf(inline)}`} ref={card}>
      <div class="write-head cluster">
        <h4>{nameOf(inline)}</h4>
        <span class="lab-small">
          {counted(inline.cases.length, "case")}, {privateCases} private
        </span>
        <Button aria-expanded={isOpen} onClick={onToggle}>
          {isOpen ? "Close" : "Edit"}
          <span class="visually-hidden"> {nameOf(inline)}</span>
        </Button>
      </div>
      {isOpen && (
        <>
          {isBlank(inline) && <Examples onChoose={startFrom} />}
          <TaskFields {...props} />
          <CodeFields {...props} />
          <Cases {...props} />
        </>
      )}
      <Waiting />
      {trouble && <Retry {...trouble} />}
      <div class="write-warnings" aria-live="polite">
        {warnings.map((warning) => (
          <p key={warning} class="lab-notice">
            <strong>Warning:</strong> {warning}
          </p>
        ))}
      </div>
      {isOpen && <HintFields {...props} />}
      {toDo.length > 0 && <p class="lab-small">Still to do: {toDo.join(" ")}</p>}
      {isOpen && (
        <TryIt inline={inline}>
          <Button isPrimary onClick={finish}>
            Done
          </Button>
        </TryIt>
      )}
    </section>
  );
}
