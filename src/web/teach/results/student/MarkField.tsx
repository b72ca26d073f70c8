import type { JSX } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { pointsText } from "../../../../core/grading/reports/wording.ts";
import { Button } from "../../../ui/Button.tsx";
import { readMark } from "./typedMark.ts";

interface Props {
  label: string;
  value: number | undefined;
  /** The mark that stands while the box is empty. */
  automatic: number | undefined;
  most: number;
  onChange(points: number | undefined): void;
}

export function MarkField({ label, value, automatic, most, onChange }: Props): JSX.Element {
  const id = useId();
  const input = useRef<HTMLInputElement>(null);
  const [text, setText] = useState(String(value ?? ""));
  const [problem, setProblem] = useState<string>();
  // Typing "15" for a mark out of 10 saves "1" on the way. When "15" is refused, this value goes back.
  const beforeTyping = useRef(value);

  // The mark may be changed from elsewhere, such as another tab.
  useLayoutEffect(() => {
    if (problem || readMark(text, most).points === value) return;
    setText(String(value ?? ""));
    beforeTyping.current = value;
  }, [value]);

  function type(typed: string): void {
    const read = readMark(typed, most);
    const points = read.problem ? beforeTyping.current : read.points;
    setText(typed);
    setProblem(read.problem);
    if (points !== value) onChange(points);
  }

  function clear(): void {
    type("");
    beforeTyping.current = undefined;
    input.current?.focus();
  }

  return (
    <div class="lab-field graded-mark">
      <label for={id}>{label}</label>
      <div class="cluster">
        <input
          id={id}
          ref={input}
          inputMode="decimal"
          autocomplete="off"
          value={text}
          aria-invalid={problem !== undefined}
          aria-describedby={`${id}-note`}
          onInput={(event) => type(event.currentTarget.value)}
          onBlur={() => {
            beforeTyping.current = value;
          }}
        />
        <span class="lab-small">out of {most}</span>
        {text !== "" && (
          <Button isQuiet aria-label={`Clear ${label.toLowerCase()}`} onClick={clear}>
            Clear
          </Button>
        )}
      </div>
      <p id={`${id}-note`} class={problem ? "lab-small lab-problem" : "lab-small"} aria-live="polite">
        {problem
          ? `Not saved. ${problem}`
          : automatic === undefined
            ? "There is no automatic mark."
            : `Leave it empty to keep ${pointsText(automatic)}.`}
      </p>
    </div>
  );
}
