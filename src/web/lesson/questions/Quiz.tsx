import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { counted } from "../../../core/base/words.ts";
import type { LessonLink } from "../../../core/lessons/lessonLink.ts";
import { drawQuiz, type Pooled, QUIZ_LENGTH, stillAsked } from "../../../core/lessons/questions/draw.ts";
import type { Sitting } from "../../../core/lessons/questions/sitting.ts";
import { ROWS } from "../../../core/work/table.ts";
import { useWarmUp } from "../../engine/useWarmUp.ts";
import { visitLesson } from "../../storage/progress.ts";
import { slot } from "../../storage/store.ts";
import { Button } from "../../ui/Button.tsx";
import { href } from "../../ui/href.ts";
import { useHydrated } from "../../ui/useHydrated.ts";
import { SittingView } from "./SittingView.tsx";

/** A unit's quiz. It is done once every question has an answer, right or not. */
export function Quiz({ link, pool }: { link: LessonLink; pool: Pooled[] }): JSX.Element {
  const saved = slot(ROWS.quiz, link.quiz ?? "");
  const isLive = useHydrated();
  const sitting = isLive ? stillAsked(saved.get(), pool) : undefined;
  const [wasJustStarted, setJustStarted] = useState(false);
  useEffect(() => void visitLesson(link), [link.path]);
  useWarmUp("tracer");

  function start(): void {
    setJustStarted(true);
    saved.set({
      startedAt: Date.now(),
      items: drawQuiz(pool, Math.random),
      position: 0,
      done: saved.get()?.done ?? false,
    });
  }

  function save(next: Sitting): void {
    saved.set({ ...next, done: next.done || next.items.every(({ result }) => result !== "open") });
  }

  if (!sitting) {
    return (
      <div class="sitting-note panel">
        <p>
          There are {counted(Math.min(QUIZ_LENGTH, pool.length), "question")}, and no clock. Try each one
          without looking back: trying to remember is what makes an idea stay. Have some paper beside you.
        </p>
        <p>A wrong answer costs nothing. You will see the right one, and why it is right.</p>
        <Button isPrimary disabled={!isLive} onClick={start}>
          Start the quiz
        </Button>
      </div>
    );
  }
  return (
    <SittingView pool={pool} sitting={sitting} onChange={save} wasJustStarted={wasJustStarted}>
      <p>
        {sitting.items.some(({ result }) => result === "missed") &&
          "Each miss shows you a lesson that is worth another look. "}
        These questions will come back in your <a href={href("/review/")}>daily review</a>, and their values
        will change.
      </p>
      <Button onClick={start}>Take it again</Button>
    </SittingView>
  );
}
