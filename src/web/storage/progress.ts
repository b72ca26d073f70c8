import type { LessonLink } from "../../core/lessons/lessonLink.ts";
import { ROWS } from "../../core/work/table.ts";
import { slot } from "./store.ts";

// Each reader here is live: a component or effect that calls it runs again when any island or tab changes it.

/** The place of work done in lessons. A lab is another place, with drafts and passes of its own. */
export const LESSON = "lesson";

export function recordPass(place: string, id: string, source: string): void {
  slot(ROWS.pass, place, id).set(source);
}

/** The latest code that passed. Later edits and Reset leave it alone. */
export function passedSource(id: string, place: string = LESSON): string | undefined {
  return slot(ROWS.pass, place, id).get();
}

export function isPassed(id: string): boolean {
  return passedSource(id) !== undefined;
}

function wasDoneBefore({ path, formerly }: LessonLink): boolean {
  if (!formerly || slot(ROWS.begun, path).get()) return false;
  return isVisited(path) && formerly.every(isPassed);
}

export function isDone(lesson: LessonLink): boolean {
  const { path, exercises, quiz } = lesson;
  if (quiz) return slot(ROWS.quiz, quiz).get()?.done === true;
  return exercises.length > 0 ? exercises.every(isPassed) || wasDoneBefore(lesson) : isVisited(path);
}

export function visitLesson(lesson: LessonLink): void {
  const { path, formerly } = lesson;
  if (formerly && !wasDoneBefore(lesson)) slot(ROWS.begun, path).set(true);
  slot(ROWS.visit, path).set(true);
  slot(ROWS.lastLesson).set(path);
}

export function isVisited(path: string): boolean {
  return slot(ROWS.visit, path).get() === true;
}

export function lastLesson(): string | undefined {
  return slot(ROWS.lastLesson).get();
}
