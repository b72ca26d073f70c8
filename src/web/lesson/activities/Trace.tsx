import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { listed } from "../../../core/base/words.ts";
import {
  blanksOf,
  cellText,
  describeWrongCell,
  isRightCell,
  type TraceTable,
} from "../../../core/lessons/activities/trace/cells.ts";
import { ROWS, type Saved } from "../../../core/work/table.ts";
import { Button } from "../../ui/Button.tsx";
import { ActivityFrame, ActivityReply, type ReplyWords } from "../../workbench/activity/Frame.tsx";
import { useSaved } from "../../workbench/activity/saved.ts";
import { Listing } from "./Listing.tsx";
import { linesOf, TraceGrid, traceTask } from "./TraceGrid.tsx";

interface Props {
  saveAs: string;
  source: string;
  /** What the player types at its prompts. */
  answers: string[];
  table: TraceTable;
  /** Shown once the table is right. */
  children?: ComponentChildren;
}

const FRESH: Saved<"trace"> = { typed: [], done: false };
const FINISHED: ReplyWords = {
  tone: "pass",
  headline: "Yes.",
  detail: "Every row is what the computer does.",
};

/** The learner follows a program by hand, and writes down its variables as they change. */
export function Trace({ saveAs, source, answers, table, children }: Props): JSX.Element {
  const [{ typed, done }, save] = useSaved(ROWS.trace, saveAs, FRESH);
  const [remark, setRemark] = useState<ReplyWords>();
  const blanks = blanksOf(table);
  const firstWrong = (cells: readonly string[]): number =>
    blanks.findIndex(({ cell }, at) => !isRightCell(cells[at] ?? "", cell));
  const wrongAt = firstWrong(typed);
  const isFinished = done && wrongAt < 0;

  function check(event: Event): void {
    event.preventDefault();
    const [blank, text = ""] = [blanks[wrongAt], typed[wrongAt]];
    if (!blank) return void save({ done: true });
    const detail = describeWrongCell(text, blank);
    if (text.trim() !== "") setRemark({ tone: "fail", headline: "Not yet.", detail });
    else setRemark({ tone: "plain", detail: wrongAt > 0 ? `Right so far. ${detail}` : detail });
  }

  function showRow(): void {
    const row = blanks[wrongAt]?.row ?? 0;
    const cells = blanks.map((blank, at) => (blank.row === row ? cellText(blank.cell) : (typed[at] ?? "")));
    save({ typed: cells });
    const then = firstWrong(cells) < 0 ? "Press Check the table." : "Then go on from there.";
    setRemark({ tone: "plain", detail: `Row ${row + 1} is filled in. See if you can say why. ${then}` });
  }

  function change(cells: string[]): void {
    save({ typed: cells });
    setRemark(undefined);
  }

  return (
    <ActivityFrame kind="Trace" task={traceTask(table)} isDone={done}>
      <Listing source={source} marked={linesOf(table)} />
      <form onSubmit={check}>
        <div class="activity-part">
          {answers.length > 0 && (
            <p>
              The player types{" "}
              {listed(
                answers.map((text) => `“${text}”`),
                "and then",
              )}
              .
            </p>
          )}
          <TraceGrid
            table={table}
            typed={typed}
            onType={change}
            shows={remark || isFinished ? "marks" : "nothing"}
          />
        </div>
        <ActivityReply remark={isFinished ? FINISHED : remark} />
        <div class="activity-part activity-why" hidden={!isFinished}>
          {children}
        </div>
        <div class="wb-toolbar">
          {isFinished ? (
            <Button isQuiet onClick={() => change([])}>
              Trace it again
            </Button>
          ) : (
            <>
              <Button type="submit" isPrimary>
                Check the table
              </Button>
              <Button isQuiet hidden={wrongAt < 0} onClick={showRow}>
                Show me a row
              </Button>
            </>
          )}
        </div>
      </form>
    </ActivityFrame>
  );
}
