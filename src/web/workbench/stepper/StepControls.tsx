import type { JSX, Ref } from "preact";
import type { Step } from "../../../core/sandbox/trace/types.ts";
import { destination, type StepMove } from "./moves.ts";

const BUTTONS: { move: StepMove; name: string; keys: string; help: string }[] = [
  { move: "start", name: "Start", keys: "Home", help: "Go to the first step (Home)" },
  { move: "back", name: "Back", keys: "ArrowLeft", help: "Go back one step (←)" },
  { move: "next", name: "Next", keys: "ArrowRight", help: "Go on one step (→)" },
  {
    move: "over",
    name: "Over",
    keys: "Shift+ArrowRight",
    help: "Run this line without going into its calls (Shift+→)",
  },
  {
    move: "out",
    name: "Out",
    keys: "Shift+ArrowUp",
    help: "Finish this call and go back to its caller (Shift+↑)",
  },
  { move: "end", name: "End", keys: "End", help: "Go to the last step (End)" },
];

/** The move that a key asks for. A key that is typed into an answer asks for none. */
export function moveOf(event: KeyboardEvent): StepMove | undefined {
  const isTyping = event.target instanceof HTMLInputElement && event.target.type === "text";
  if (isTyping || event.ctrlKey || event.metaKey || event.altKey) return undefined;
  return BUTTONS.find(({ keys }) => keys === (event.shiftKey ? `Shift+${event.key}` : event.key))?.move;
}

interface Props {
  steps: readonly Step[];
  at: number;
  nextButton: Ref<HTMLButtonElement>;
  onMove(move: StepMove): void;
  onScrub(at: number): void;
}

export function StepControls({ steps, at, nextButton, onMove, onScrub }: Props): JSX.Element {
  const position = `Step ${at + 1} of ${steps.length}`;
  return (
    <div class="stepper-controls">
      <div class="stepper-buttons">
        {BUTTONS.map(({ move, name, keys, help }) => (
          <button
            key={move}
            type="button"
            ref={move === "next" ? nextButton : undefined}
            class={move === "next" ? "button primary" : "button"}
            title={help}
            aria-keyshortcuts={keys}
            // Not `disabled`, which would drop the keyboard's focus at the last step.
            aria-disabled={destination(move, steps, at) === at}
            onClick={() => onMove(move)}
          >
            {name}
          </button>
        ))}
      </div>
      <div class="stepper-slider">
        <input
          type="range"
          aria-label="Step"
          aria-valuetext={position}
          min={0}
          max={steps.length - 1}
          value={at}
          onInput={(event) => onScrub(event.currentTarget.valueAsNumber)}
        />
        <span aria-hidden="true" style={{ minWidth: `${`${steps.length}`.length * 2 + 3}ch` }}>
          {at + 1} of {steps.length}
        </span>
      </div>
    </div>
  );
}
