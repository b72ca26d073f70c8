import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { withCode } from "../withCode.tsx";
import { Frames } from "./Frames.tsx";
import { Listing } from "./Listing.tsx";
import { destination, type StepMove } from "./moves.ts";
import { caveat, narrate } from "./narration.ts";
import { Output, type OutputProps } from "./Output.tsx";
import { moveOf, StepControls } from "./StepControls.tsx";

type Props = Omit<OutputProps, "shown"> & { source: string };

/** A trace, seen one step at a time. A new answer lengthens it, and the place in it is kept. */
export function Timeline({ source, trace, ...output }: Props): JSX.Element | null {
  const { steps, ending, cycle, capped } = trace;
  // Changes are marked since the step `from`: usually `at - 1`, but after Over or Out, the step where the move began.
  const [position, setPosition] = useState({ at: 0, from: -1 });
  const nextButton = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    const focused = document.activeElement;
    const isAdrift = focused === document.body || focused?.matches(".stepper");
    if (isAdrift) nextButton.current?.focus({ preventScroll: true });
  }, [trace]);

  const at = Math.min(position.at, steps.length - 1);
  const step = steps[at];
  if (!step) return null;
  const goTo = (to: number): void => setPosition({ at: to, from: to - 1 });
  function move(name: StepMove): void {
    const to = destination(name, steps, at);
    if (to !== at) setPosition({ at: to, from: name === "over" || name === "out" ? at : to - 1 });
  }
  function handleKey(event: KeyboardEvent): void {
    const name = moveOf(event);
    if (!name) return;
    event.preventDefault();
    move(name);
  }

  const isEnd = step.kind === "end";
  const problem = isEnd && !capped && ending.kind === "stopped" ? ending.problem : undefined;
  const note = caveat(trace);
  const loopStart = cycle?.turns[0];
  const repeat = cycle?.repeat && cycle.turns[cycle.repeat.first + cycle.repeat.period];
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the keys are short cuts for the buttons inside
    <div onKeyDown={handleKey}>
      {note && (
        <p class="wb-notice">
          <span>{withCode(note)}</span>
          {loopStart !== undefined && (
            <button type="button" class="wb-link" onClick={() => goTo(loopStart)}>
              Go to the loop's start
            </button>
          )}
          {repeat !== undefined && (
            <button type="button" class="wb-link" onClick={() => goTo(repeat)}>
              Go to where it repeats
            </button>
          )}
        </p>
      )}
      <StepControls steps={steps} at={at} nextButton={nextButton} onMove={move} onScrub={goTo} />
      <p class="stepper-narration" aria-live="polite" aria-atomic="true">
        <span>{withCode(narrate(trace, at))}</span>
      </p>
      <div class="stepper-panes">
        <Listing
          source={source}
          line={(problem?.kind === "error" && problem.line) || step.line}
          previous={steps[position.from]?.line}
          waiting={step.frames.slice(0, -1).map(({ line }) => line)}
          isCrash={problem !== undefined}
        />
        <Frames step={step} before={steps[position.from]} />
      </div>
      <Output trace={trace} shown={isEnd ? undefined : step.shown} {...output} />
    </div>
  );
}
