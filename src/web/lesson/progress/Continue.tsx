import type { JSX } from "preact";
import type { LessonLink } from "../../../core/lessons/lessonLink.ts";
import { href } from "../../ui/href.ts";
import { useProgress } from "./useProgress.ts";
import "./progress.css";

/** Leads to the first of these lessons, or to where the learner left off. */
export function Continue({ lessons }: { lessons: LessonLink[] }): JSX.Element | null {
  const resumed = useProgress().resume(lessons);
  const lesson = resumed ?? lessons[0];
  if (!lesson) return null;
  return (
    <a class="button primary large continue" href={href(lesson.path)}>
      <span>
        {resumed ? "Continue where you left off" : "Start the first lesson"} <small>{lesson.title}</small>
      </span>
      <span aria-hidden="true">→</span>
    </a>
  );
}
