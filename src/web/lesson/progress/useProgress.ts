import type { LessonLink } from "../../../core/lessons/lessonLink.ts";
import { isDone, isPassed, isVisited, lastLesson, passedSource } from "../../storage/progress.ts";
import { useHydrated } from "../../ui/useHydrated.ts";

export interface Progress {
  isPassed(exercise: string): boolean;
  passedSource(exercise: string): string | undefined;
  isDone(lesson: LessonLink): boolean;
  /** The lesson to go on with, or nothing when none of these was begun. */
  resume(lessons: readonly LessonLink[]): LessonLink | undefined;
}

const NOTHING_YET: Progress = {
  isPassed: () => false,
  passedSource: () => undefined,
  isDone: () => false,
  resume: () => undefined,
};

function resume(lessons: readonly LessonLink[]): LessonLink | undefined {
  const index = lessons.findIndex(({ path }) => path === lastLesson());
  const last = lessons[index];
  // A lesson with no exercise is done once opened, but may not have been read to its end.
  if (last && ((last.exercises.length === 0 && !last.quiz) || !isDone(last))) return last;
  if (!last && !lessons.some((lesson) => isVisited(lesson.path) || isDone(lesson))) return undefined;
  const isOpen = (lesson: LessonLink): boolean => !isDone(lesson);
  return lessons.slice(index + 1).find(isOpen) ?? lessons.find(isOpen) ?? last ?? lessons.at(-1);
}

/** The learner's progress, live. The first render shows none, since it must match the built page. */
export function useProgress(): Progress {
  return useHydrated() ? { isPassed, passedSource, isDone, resume } : NOTHING_YET;
}
