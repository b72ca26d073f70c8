import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Pooled } from "../../../core/lessons/questions/draw.ts";
import { type Judgement, judgeAnswer } from "../../../core/lessons/questions/judge.ts";
import { type Posed, pose } from "../../../core/lessons/questions/pose.ts";
import type { QuestionKind } from "../../../core/lessons/questions/question.ts";
import type { SittingItem } from "../../../core/lessons/questions/sitting.ts";
import { Retry, Starting } from "../../engine/Waiting.tsx";
import { Button } from "../../ui/Button.tsx";
import { href } from "../../ui/href.ts";
import { useJob } from "../../ui/useJob.ts";
import { useLoaded } from "../../ui/useLoaded.ts";
import {
  ActivityFrame,
  ActivityReply,
  InlineCode,
  type ReplyWords,
} from "../../workbench/activity/Frame.tsx";
import { pageEngine } from "../../workbench/activity/pageEngine.ts";
import { traceTask } from "../activities/TraceGrid.tsx";
import { Fields, Printed, Words } from "./Fields.tsx";

export const KIND_NAMES: Record<QuestionKind, string> = {
  predict: "Predict",
  trace: "Trace",
  choose: "Choose",
  bug: "Find the bug",
};

interface Props extends Pooled {
  item: SittingItem;
  nextLabel: string;
  onType(typed: string[]): void;
  onAnswer(isRight: boolean): void;
  onNext(): void;
}

function taskOf(posed: Posed): string {
  if (posed.kind === "trace") return traceTask(posed.table);
  if (posed.kind === "bug") return "One line of this program is wrong. Choose that line, and change it.";
  return posed.kind === "predict" ? "What does this program print?" : "Fill the gap in this program.";
}

function remarkOn({ result }: SittingItem, judgement: Judgement | undefined): ReplyWords | undefined {
  if (result === "right") return { tone: "pass", headline: "Yes.", detail: "That is right." };
  if (result === "open") return judgement && { tone: "plain", detail: judgement.message };
  if (judgement?.result === "missed")
    return { tone: "fail", headline: "Not this time.", detail: judgement.message };
  return { tone: "plain", detail: "Here is the answer. This question will come back in your review." };
}

function PosedCard({
  posed,
  lesson,
  item,
  nextLabel,
  onType,
  onAnswer,
  onNext,
}: Props & { posed: Posed }): JSX.Element {
  const [judgement, setJudgement] = useState<Judgement>();
  const job = useJob();
  const next = useRef<HTMLButtonElement>(null);
  const isAnswered = item.result !== "open";

  // After a reload, a miss is explained again.
  useEffect(() => {
    if (item.result === "missed")
      job.start(async () => setJudgement(await judgeAnswer(pageEngine, posed, item.typed)));
  }, []);

  function submit(event: Event): void {
    event.preventDefault();
    if (isAnswered) return void onNext();
    job.startIfIdle(async () => {
      const judged = await judgeAnswer(pageEngine, posed, item.typed);
      setJudgement(judged);
      if (judged.result === "open") return;
      onAnswer(judged.result === "right");
      next.current?.focus({ preventScroll: true });
    });
  }

  function giveUp(): void {
    setJudgement(undefined);
    onAnswer(false);
    next.current?.focus({ preventScroll: true });
  }

  return (
    <ActivityFrame kind={KIND_NAMES[posed.kind]} task={taskOf(posed)} isDone={false}>
      <form onSubmit={submit}>
        <Fields posed={posed} typed={item.typed} onType={onType} isAnswered={isAnswered} />
        <ActivityReply remark={remarkOn(item, judgement)} job={job} />
        {isAnswered && (
          <div class="activity-part">
            {judgement?.printed && <Printed text={judgement.printed} />}
            {posed.kind === "bug" && item.result === "missed" && (
              <p class="question-fix">
                One way to fix it is to change line {posed.line} to this: <InlineCode source={posed.fix} />
              </p>
            )}
            <Words markdown={posed.why} />
            <p class="question-lesson">
              From the lesson <a href={href(lesson.path)}>{lesson.title}</a>
            </p>
          </div>
        )}
        <div class="wb-toolbar">
          <button type="submit" class="button primary" ref={next}>
            {isAnswered ? nextLabel : "Check my answer"}
          </button>
          <Button isQuiet hidden={isAnswered} disabled={job.isBusy} onClick={giveUp}>
            I don't know
          </Button>
        </div>
      </form>
    </ActivityFrame>
  );
}

/** One question. Its answer is worked out here, by running its code with this item's values. */
export function QuestionCard(props: Props): JSX.Element {
  const { value, failure, retry } = useLoaded(() => pose(pageEngine, props.question, props.item.variant));
  if (value) return <PosedCard {...props} posed={value} />;
  return (
    <div class="question-waiting panel">
      {failure ? <Retry message={failure} onRetry={retry} /> : <Starting />}
    </div>
  );
}
