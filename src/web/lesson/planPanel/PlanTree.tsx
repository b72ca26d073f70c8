import type { JSX } from "preact";
import { useEffect, useId, useRef, useState } from "preact/hooks";
import { heightOf, type StepView } from "../../../core/plans/planView.ts";
import { StepList } from "./StepList.tsx";
import "./planTree.css";

interface Props {
  root: StepView;
  /** How many times the root is refined at first. By default, as far as its smallest steps. */
  depth?: number;
  inHand?: readonly string[];
}

/** A step, with a slider that refines it from one sentence all the way to code. */
export function Outline({ root, depth, inHand = [] }: Props): JSX.Element {
  const height = heightOf(root);
  const stepLevels = Array.from(
    { length: height },
    (_, level) => ["Steps", "Smaller steps"][level] ?? "Smaller still",
  );
  const stops = ["One sentence", ...stepLevels, "Pseudo-code", "Code"];
  const [stop, setStop] = useState(Math.min(depth ?? height, stops.length - 1));
  const [toggled, setToggled] = useState<ReadonlyMap<string, boolean>>(new Map());
  const sliderId = useId();
  const outline = useRef<HTMLDivElement>(null);

  useEffect(() => revealStepInHand(outline.current?.querySelector(".plan-steps")), [stop]);

  function refineTo(next: number): void {
    setStop(next);
    setToggled(new Map());
  }

  return (
    <div class="plan-outline" ref={outline}>
      <div class="plan-refine">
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
      {root.id === "" && <p class="plan-sentence">{root.text}</p>}
      {(root.id !== "" || stop > 0) && (
        <StepList
          steps={root.id === "" ? root.steps : [root]}
          level={root.id === "" ? 1 : 0}
          view={{
            inHand,
            depth: stop,
            showsPseudo: stop > height,
            showsCode: stop > height + 1,
            toggled,
            toggle: (id, isOpen) => setToggled(new Map(toggled).set(id, isOpen)),
          }}
        />
      )}
    </div>
  );
}

/** Scrolls the list, and never the page, as soon as the list has a size. Returns a way to call that off. */
function revealStepInHand(list: Element | null | undefined): (() => void) | undefined {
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
