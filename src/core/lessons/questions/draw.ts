/** Chooses the questions of a sitting from a pool. */
import { shuffledBy } from "../../base/collections.ts";
import type { LessonLink } from "../lessonLink.ts";
import { QUESTION_KINDS, type Question, variantCount } from "./question.ts";
import type { Sitting, SittingItem } from "./sitting.ts";

export const QUIZ_LENGTH = 6;

/** A question, and the lesson that it is about. */
export interface Pooled {
  question: Question;
  lesson: LessonLink;
}

export function itemOf({ question }: Pooled, random: () => number): SittingItem {
  return {
    id: question.id,
    variant: Math.floor(random() * variantCount(question)),
    typed: [],
    result: "open",
  };
}

/** The first of the candidates from a lesson that `taken` has fewest of. */
export function fromLeastUsedLesson(candidates: readonly Pooled[], taken: readonly Pooled[]): Pooled[] {
  const uses = new Map<string, number>();
  for (const { lesson } of taken) uses.set(lesson.path, (uses.get(lesson.path) ?? 0) + 1);
  const usesOf = ({ lesson }: Pooled): number => uses.get(lesson.path) ?? 0;
  return candidates.toSorted((a, b) => usesOf(a) - usesOf(b)).slice(0, 1);
}

/** Every kind of question, and as many lessons as there is room for, in the order of the lessons. */
export function drawQuiz(pool: readonly Pooled[], random: () => number): SittingItem[] {
  const mixed = shuffledBy(pool, random);
  const drawn: Pooled[] = [];
  const left = (): Pooled[] => mixed.filter((one) => !drawn.includes(one));
  for (const kind of QUESTION_KINDS)
    drawn.push(
      ...fromLeastUsedLesson(
        left().filter(({ question }) => question.kind === kind),
        drawn,
      ),
    );
  while (drawn.length < Math.min(QUIZ_LENGTH, pool.length)) drawn.push(...fromLeastUsedLesson(left(), drawn));
  return pool.filter((one) => drawn.includes(one)).map((one) => itemOf(one, random));
}

/** A saved sitting without the questions that a later release has dropped. Undefined if none is left. */
export function stillAsked(sitting: Sitting | undefined, pool: readonly Pooled[]): Sitting | undefined {
  const items = sitting?.items.filter(({ id }) => pool.some(({ question }) => question.id === id)) ?? [];
  return sitting && items.length > 0 ? { ...sitting, items } : undefined;
}
