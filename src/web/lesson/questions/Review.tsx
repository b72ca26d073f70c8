import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { counted } from "../../../core/base/words.ts";
import { type Pooled, stillAsked } from "../../../core/lessons/questions/draw.ts";
import {
  daysBetween,
  daysUntilDue,
  drawReview,
  type Reviewable,
} from "../../../core/lessons/questions/review.ts";
import type { SittingItem } from "../../../core/lessons/questions/sitting.ts";
import { ROWS } from "../../../core/work/table.ts";
import { useWarmUp } from "../../engine/useWarmUp.ts";
import { Retry } from "../../engine/Waiting.tsx";
import { isDone } from "../../storage/progress.ts";
import { slot } from "../../storage/store.ts";
import { Button } from "../../ui/Button.tsx";
import { href } from "../../ui/href.ts";
import { fetchJson } from "../../ui/loadError.ts";
import { useLoaded } from "../../ui/useLoaded.ts";
import { recallsOf, whenText } from "./recalls.ts";
import { SittingView } from "./SittingView.tsx";

/** The questions of finished lessons, and any other that a quiz has asked. */
function reviewable(pool: readonly Pooled[]): Reviewable[] {
  return pool
    .map((pooled) => ({ ...pooled, recalls: recallsOf(pooled.question.id) }))
    .filter(({ lesson, recalls }) => recalls.length > 0 || isDone(lesson));
}

function nextDue(pool: readonly Reviewable[], now: number): string {
  const days = Math.min(...pool.map(({ recalls }) => daysUntilDue(recalls, now)));
  return `Your next question is due ${whenText(days)}. Each lesson that you finish adds some more.`;
}

interface OfferProps {
  pool: Pooled[];
  /** Today's review has been finished. */
  isOver: boolean;
  onStart(items: SittingItem[]): void;
}

/** What could be asked now. That takes every question's schedule, so it is worked out only while this is on show. */
function Offer({ pool, isOver, onStart }: OfferProps): JSX.Element {
  const now = Date.now();
  const own = reviewable(pool);
  const ready = drawReview(own, now, Math.random);
  if (isOver) {
    return (
      <>
        <p>
          That is enough for today. {ready.length > 0 ? "Come back tomorrow for more." : nextDue(own, now)}
        </p>
        {ready.length > 0 && <Button onClick={() => onStart(ready)}>Answer {ready.length} more now</Button>}
      </>
    );
  }
  return (
    <div class="sitting-note panel">
      {own.length === 0 && (
        <p>
          There is nothing to review yet. Finish a lesson in one of{" "}
          <a href={href("/#courses")}>the courses</a>, and its questions will appear here.
        </p>
      )}
      {own.length > 0 && ready.length === 0 && <p>Nothing is due today. {nextDue(own, now)}</p>}
      {ready.length > 0 && (
        <>
          <p>Today you have {counted(ready.length, "question")}. Try each one without looking back.</p>
          <Button isPrimary onClick={() => onStart(ready)}>
            Start today's review
          </Button>
        </>
      )}
    </div>
  );
}

function Today({ pool }: { pool: Pooled[] }): JSX.Element {
  const saved = slot(ROWS.review);
  // The day is that of the page's opening, so that midnight does not take a question away.
  const [openedAt] = useState(Date.now);
  const [wasJustStarted, setJustStarted] = useState(false);
  const sitting = stillAsked(saved.get(), pool);

  function start(items: SittingItem[]): void {
    setJustStarted(true);
    saved.set({ startedAt: Date.now(), items, position: 0, done: false });
  }

  if (!sitting || daysBetween(openedAt, sitting.startedAt) < 0)
    return <Offer pool={pool} isOver={false} onStart={start} />;
  return (
    <SittingView pool={pool} sitting={sitting} onChange={saved.set} wasJustStarted={wasJustStarted}>
      <Offer pool={pool} isOver onStart={start} />
    </SittingView>
  );
}

/** A few questions a day, from the lessons that the learner has finished. */
export function Review(): JSX.Element {
  const { value, failure, retry } = useLoaded(() => fetchJson<Pooled[]>(href("/questions.json"), {}));
  useWarmUp("tracer");
  if (value) return <Today pool={value} />;
  return (
    <div class="sitting-note panel">
      {failure ? <Retry message={failure} onRetry={retry} /> : <p>Finding today's questions…</p>}
    </div>
  );
}
