import type { ComponentChildren, JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { PackHelper } from "../../../core/exercises/pack.ts";
import { type ComparedLine, compareLines, describeMiss } from "../../../core/lessons/activities/predict.ts";
import { ROWS, type Saved } from "../../../core/work/table.ts";
import { Button } from "../../ui/Button.tsx";
import { VERBATIM } from "../../ui/verbatim.ts";
import { ActivityFrame, ActivityReply, type ReplyWords } from "../../workbench/activity/Frame.tsx";
import { useSaved } from "../../workbench/activity/saved.ts";
import { Scratchpad, useScratchpad } from "../../workbench/Scratchpad.tsx";
import "./predict.css";

export interface Prediction {
  source: string;
  helpers: PackHelper[];
  /** What it printed when the site was built. */
  output: string;
}

interface Props extends Prediction {
  saveAs: string;
  /** The source, highlighted. */
  listing?: ComponentChildren;
  /** Shown once the learner has answered. */
  children?: ComponentChildren;
}

const FRESH: Saved<"prediction"> = { prediction: "", revealed: false, done: false };
const LEAST_ROWS = 3;
const NUDGE: ReplyWords = { tone: "plain", detail: "Type a guess first. A wrong one costs nothing." };

function remarkOn(lines: ComparedLine[]): ReplyWords {
  return lines.every((line) => line.matches)
    ? { tone: "pass", headline: "Just so!", detail: "That is what it prints." }
    : { tone: "fail", headline: "Good try.", detail: describeMiss(lines) };
}

function Comparison({ lines }: { lines: ComparedLine[] }): JSX.Element {
  const cell = (text?: string): JSX.Element => <td>{text ? <code>{text}</code> : <i>nothing</i>}</td>;
  return (
    <table class="predict-lines">
      <thead class="activity-label">
        <tr>
          <th>You said</th>
          <th>It prints</th>
          <th>
            <span class="visually-hidden">Result</span>
          </th>
        </tr>
      </thead>
      <tbody>
        {lines.map(({ said, printed, matches }, index) => (
          <tr key={index} data-matches={matches}>
            {cell(said)}
            {cell(printed)}
            <td>{matches ? "Same" : "Differs"}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** The learner says what a sample prints, and then sees. */
export function Predict({ saveAs, source, helpers, output, listing, children }: Props): JSX.Element {
  const [{ prediction, revealed, done }, save] = useSaved(ROWS.prediction, saveAs, FRESH);
  const [isNudged, setNudged] = useState(false);
  const copyId = `predict-${saveAs}`;
  const copy = useScratchpad(source, copyId);
  const field = useRef<HTMLTextAreaElement>(null);
  const lines = compareLines(prediction, output);
  const nudge = isNudged && prediction.trim() === "" ? NUDGE : undefined;

  function toggleAnswer(): void {
    const isBlank = !revealed && prediction.trim() === "";
    setNudged(isBlank);
    if (isBlank) field.current?.focus();
    else save({ revealed: !revealed, done: true });
  }

  return (
    <ActivityFrame kind="Predict" task="Read this as the computer would, one line at a time." isDone={done}>
      {listing}
      <div class="activity-part">
        <label hidden={revealed}>
          <span class="activity-label">What will it print? Put each printed line on a line of its own.</span>
          <textarea
            {...VERBATIM}
            class="activity-field predict-field text-box"
            rows={Math.max(LEAST_ROWS, prediction.split("\n").length)}
            maxLength={2000}
            value={prediction}
            ref={field}
            onInput={(event) => save({ prediction: event.currentTarget.value })}
          />
        </label>
        {revealed && <Comparison lines={lines} />}
      </div>
      <ActivityReply remark={revealed ? remarkOn(lines) : nudge} />
      <div class="activity-part activity-why" hidden={!revealed}>
        {children}
      </div>
      <div class="wb-toolbar">
        <button type="button" class={revealed ? "button quiet" : "button primary"} onClick={toggleAnswer}>
          {revealed ? "Predict again" : "See what it prints"}
        </button>
        {revealed && (
          <Button aria-expanded={copy.isOpen} onClick={copy.toggle}>
            {copy.hasCopy ? "Your copy" : "Change it and see"}
          </Button>
        )}
      </div>
      {revealed && copy.isOpen && <Scratchpad source={source} helpers={helpers} saveAs={copyId} />}
    </ActivityFrame>
  );
}
