import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../ui/Button.tsx";
import { Chart, ChartInWords, PathInWords } from "./Chart.tsx";
import { Action, Says } from "./Controls.tsx";
import { BOXES, type BoxId, CHART, SHAPES } from "./flowLayout.ts";
import { choicesFor, type Fault, faultIn, GAPS, type Labels, letterOf, withHelp } from "./rules/gaps.ts";

interface Props {
  labels: Labels;
  onChange(labels: Labels): void;
  onComplete(): void;
}

const OPENING: Fault = { message: "Press a box that has a letter, and choose its label.", path: [] };

/** The chart with empty boxes, which the learner fills and then tries on an example game. */
export function CompleteChart({ labels, onChange, onComplete }: Props): JSX.Element {
  const [reply, setReply] = useState(OPENING);
  const [failures, setFailures] = useState(0);

  function change(next: Labels, message: string): void {
    onChange(next);
    // The lit path was of the old labels, and may not be true of the new ones.
    setReply({ message, path: [] });
  }

  function tryChart(): void {
    const empty = GAPS.filter((_, at) => !labels[at]).map(letterOf);
    if (empty.length > 0) {
      setReply({ message: `Fill every box first. Still empty: ${empty.join(", ")}.`, path: [] });
      return;
    }
    const fault = faultIn(labels);
    if (!fault) {
      onComplete();
      return;
    }
    setReply(fault);
    setFailures(failures + 1);
  }

  function help(): void {
    const helped = withHelp(labels);
    if (helped) change(helped.labels, `Box ${letterOf(helped.box)} now says “${BOXES[helped.box].text}”.`);
    else change(labels, "No box needs to change. Try your chart.");
  }

  return (
    <>
      <div class="flow">
        <div class="flow-gaps">
          <Chart key={failures} path={reply.path} labels={labels} />
          {GAPS.map((box, at) => (
            <Gap
              key={box}
              box={box}
              label={labels[at] ?? ""}
              onPick={(label) => change(labels.with(at, label), "When every box is full, try your chart.")}
            />
          ))}
        </div>
        <div class="flow-controls">
          <div class="pic-controls">
            <Button isPrimary onClick={tryChart}>
              Try my chart
            </Button>
            {failures >= 2 && <Action onPress={help}>Fix one box for me</Action>}
          </div>
          <Says>{reply.message}</Says>
        </div>
        <div class="flow-story">{reply.path.length > 0 && <PathInWords path={reply.path} />}</div>
      </div>
      <ChartInWords labels={labels} />
    </>
  );
}

interface GapProps {
  box: BoxId;
  label: string;
  onPick(label: string): void;
}

/** An unseen menu over a box of the drawing. The browser's own works by touch, keyboard and screen reader alike. */
function Gap({ box, label, onPick }: GapProps): JSX.Element {
  const { x, y, shape } = BOXES[box];
  const { width, height } = SHAPES[shape];
  const share = (part: number, whole: number): string => `${(100 * part) / whole}%`;
  const style = {
    left: share(x - width / 2, CHART.width),
    top: share(y - height / 2, CHART.height),
    width: share(width, CHART.width),
    height: share(height, CHART.height),
  };
  return (
    <span class="flow-gap" style={style}>
      <select
        aria-label={`Box ${letterOf(box)}`}
        value={label}
        onChange={(event) => onPick(event.currentTarget.value)}
      >
        <option value="">(empty)</option>
        {choicesFor(box).map((choice) => (
          <option key={choice} value={choice}>
            {choice}
          </option>
        ))}
      </select>
    </span>
  );
}
