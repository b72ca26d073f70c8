import type { JSX } from "preact";
import { counted } from "../../../core/base/words.ts";
import type { LessonLink } from "../../../core/lessons/lessonLink.ts";
import { useProgress } from "./useProgress.ts";
import "./progress.css";

/** With more stairs than this, the gaps between them would be wider than they are. */
const MOST_APART = 24;

interface Props {
  lessons: LessonLink[];
  /** The path of the open lesson. */
  current?: string;
}

/** A course as a staircase with one stair for each lesson, filled in when it is done. */
export function Stairs({ lessons, current }: Props): JSX.Element {
  const { isDone } = useProgress();
  return (
    <div class="stairs">
      <div class="stairs-flight" aria-hidden="true" data-long={lessons.length > MOST_APART}>
        {lessons.map((lesson, index) => (
          <span
            key={lesson.path}
            style={{ height: `${8 + (92 * (index + 1)) / lessons.length}%` }}
            data-done={isDone(lesson)}
            data-current={lesson.path === current}
          />
        ))}
      </div>
      <span class="stairs-count">{`${lessons.filter(isDone).length} of ${counted(lessons.length, "lesson")} done`}</span>
    </div>
  );
}
