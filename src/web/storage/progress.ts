import { isText } from "../../core/base/guards.ts";
import { read, type Slot, slot, write } from "./store.ts";

// Each reader here is live: a component or effect that calls it runs again when any island or tab changes it.

/** The place of work done in lessons. A lab is another place, with drafts and passes of its own. */
export const LESSON = "lesson";

/** Settles once the readers below give what is saved. */
export const savedWorkReady: Promise<void> = Promise.resolve();

const passOf = (place: string, id: string): Slot<string> => slot(`pass:${place}:${id}`, isText);
const latestLesson = slot("last-lesson", isText);

export function recordPass(place: string, id: string, source: string): void {
  passOf(place, id).set(source);
}

/** The latest code that passed. Later edits and Reset leave it alone. */
export function passedSource(id: string, place: string = LESSON): string | undefined {
  return passOf(place, id).get();
}

export function isPassed(id: string): boolean {
  return passedSource(id) !== undefined;
}

export function visitLesson(path: string): void {
  write(`visit:${path}`, true);
  latestLesson.set(path);
}

export function isVisited(path: string): boolean {
  return read(`visit:${path}`) === true;
}

export function lastLesson(): string | undefined {
  return latestLesson.get();
}
