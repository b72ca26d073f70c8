import type { JSX } from "preact";
import { useEffect, useId, useRef, useState } from "preact/hooks";
import type { StepView } from "../../../core/courses/planView.ts";
import { childrenOf, depthAt } from "../../../core/plans/steps.ts";
import { StepList } from "./StepList.tsx";
import "./planTree.css";

export interface TreeProps {
  /** Left out to show one branch of a plan, whose first step is then the root. */
  sentence?: string;
  steps: readonly StepView[];
  /** How many times the root is refined at first. By default, as far as its smallest steps. */
  depth?: number;
  current?: readonly string[];
}

/** A plan or a branch, with a slider that refines it from one sentence all the way to code. */
export function PlanTree({
  sentence,
  steps,
  depth,
  current = [],
  grows,
}: TreeProps & { grows: boolean }): JSX.Element {
  const isWhole = sentence !== undefined;
  const rootDepth = isWhole ? -1 : depthAt(steps, 0);
  const height = Math.max(rootDepth, ...steps.map((step) => step.depth)) - rootDepth;
  const stepLevels = Array.from(
    { length: height },
    (_, level) => ["Steps", "Smaller steps"][level] ?? "Smaller still",
  );
  const stops = ["One sentence", ...stepLevels, "Pseudo-code", "Code"];
  const [stop, setStop] = useState(Math.min(depth ?? height, stops.length - 1));
  const [toggled, setToggled] = useState<ReadonlyMap<string, boolean>>(new Map());
  const sliderId = useId();
  const tree = useRef<HTMLDivElement>(null);

  useEffect(() => revealCurrentStep(tree.current?.querySelector(".plan-steps")), [stop]);

  function refineTo(next: number): void {
    setStop(next);
    setToggled(new Map());
  }

  return (
    <div class="plan-outline" ref={tree} data-grows={grows}>
      <div class="plan-refine" hidden={steps.length === 0}>
        <label for={sliderId}>Refine</label>
        <span class="plan-slider" style={{ "--filled": stop / (stops.length - 1) }}>
          <span class="plan-stops" aria-hidden="true">
            {stops.map((_, index) => (
              <i key={index} data-reached={index <= stop} />
            ))}
          </span>
          <input
            id={sliderId}
            type="range"
            min={0}
            max={stops.length - 1}
            value={stop}
            aria-valuetext={stops[stop]}
            autocomplete="off"
            onInput={(event) => refineTo(event.currentTarget.valueAsNumber)}
          />
        </span>
        <span class="plan-stop" aria-hidden="true">
          {stops[stop]}
        </span>
      </div>
      {isWhole && <p class="plan-sentence">{sentence}</p>}
      {steps.length > 0 && (!isWhole || stop > 0) && (
        <StepList
          steps={isWhole ? childrenOf(steps) : steps.slice(0, 1)}
          view={{
            current,
            steps,
            deepest: rootDepth + stop,
            showsPseudo: stop > height,
            showsCode: stop > height + 1,
            toggled,
            toggle: (number, isOpen) => setToggled(new Map(toggled).set(number, isOpen)),
          }}
        />
      )}
    </div>
  );
}

/** Scrolls the list, and never the page, as soon as the list has a size. Returns a function that cancels this. */
function revealCurrentStep(list: Element | null | undefined): (() => void) | undefined {
  const row = list?.querySelector("[aria-current]");
  if (!list || !row) return undefined;
  const observer = new ResizeObserver(() => {
    if (list.clientHeight === 0) return;
    observer.disconnect();
    const frame = list.getBoundingClientRect();
    const { top, bottom } = row.getBoundingClientRect();
    if (top < frame.top || bottom > frame.bottom) list.scrollTop += top - frame.top - frame.height / 4;
  });
  observer.observe(list);
  return () => observer.disconnect();
}
