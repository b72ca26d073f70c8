import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { counted } from "../../../core/base/words.ts";
import type { LessonLink } from "../../../core/lessons/lessonLink.ts";
import { visitLesson } from "../../storage/progress.ts";
import { useProgress } from "./useProgress.ts";
import "./progress.css";

function statusOf(left: number, isDone: boolean): string {
  if (left === 0) return "This lesson is done.";
  if (isDone)
    return `You finished this lesson before. It now has ${counted(left, "new exercise")}, if you want more.`;
  return `${counted(left, "exercise")} to go. You can come back later.`;
}

/** Records the visit, and says at the foot of a lesson what is left to do. */
export function LessonStatus({ lesson }: { lesson: LessonLink }): JSX.Element {
  const { isDone, isPassed } = useProgress();
  useEffect(() => void visitLesson(lesson), [lesson.path]);

  const left = lesson.exercises.filter((id) => !isPassed(id)).length;
  return (
    <p class="lesson-status" data-done={isDone(lesson)}>
      {statusOf(left, isDone(lesson))}
    </p>
  );
}
