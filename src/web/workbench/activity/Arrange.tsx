import type { JSX } from "preact";
import { useState } from "preact/hooks";
import {
  indentedByBrackets,
  type Judge,
  type Judgement,
} from "../../../core/lessons/activities/order/lines.ts";
import { printSteps } from "../../../core/plans/text.ts";
import { Button } from "../../ui/Button.tsx";
import { useJob } from "../../ui/useJob.ts";
import { Facts } from "../results/FailureDetail.tsx";
import { Board, type BoardProps } from "./Board.tsx";
import { ActivityReply, type ReplyWords } from "./Frame.tsx";

interface Props extends BoardProps {
  judge: Judge;
  onPass(): void;
}

function remarkOn({ passed, message = "" }: Judgement, isCode: boolean, isTidy: boolean): ReplyWords {
  if (!passed) return { tone: "fail", headline: "Keep going.", detail: message };
  if (!isCode) return { tone: "pass", headline: "That works!", detail: "Every step is in its place." };
  const advice = " To make it easy to read, indent each line one level for every { that is open above it.";
  return {
    tone: "pass",
    headline: "That works!",
    detail: `It does just what it should.${isTidy ? "" : advice}`,
  };
}

/** Lines to put in order, and a judge to try them on. Whoever uses it keeps the arrangement. */
export function Arrange({ judge, onPass, ...board }: Props): JSX.Element {
  const { lines, isCode, onChange } = board;
  // The lesson or the solution may have changed since the arrangement was saved.
  const placed = board.placed.filter(({ text }) => lines.includes(text));
  const [latest, setLatest] = useState<{ source: string; judgement: Judgement }>();
  const job = useJob();
  const source = printSteps(placed);
  const judgement = latest?.source === source ? latest.judgement : undefined;
  const isTidy = source === printSteps(indentedByBrackets(placed));

  async function attempt(): Promise<void> {
    const result =
      placed.length > 0 ? await judge(placed) : { passed: false, message: "Choose some lines first." };
    setLatest({ source, judgement: result });
    if (result.passed) onPass();
  }

  return (
    <>
      <Board {...board} placed={placed} />
      <div class="wb-toolbar">
        <Button isPrimary onClick={() => job.start(attempt)}>
          Try this order
        </Button>
        <button type="button" class="button quiet wb-reset" onClick={() => onChange([])}>
          Start again
        </button>
      </div>
      <ActivityReply remark={judgement && remarkOn(judgement, isCode, isTidy)} job={job} />
      {judgement?.failure && (
        <div class="activity-part wb-failure order-facts">
          <Facts test={judgement.failure} />
        </div>
      )}
    </>
  );
}
