/** An exercise that a teacher wrote in the browser. It travels inside its lab, as data alone. */
import type { z } from "zod";
import type { exerciseSchema } from "./schema.ts";

/** The start of every inline exercise's id. A lab's exercise takes the place of a folder's with the same id. */
export const INLINE_PREFIX = "own/";
export const INLINE_ID = /^own\/[a-z\d]+(-[a-z\d]+)*$/;

/** Counts, and lengths in characters. Those of a value are in `VALUE_LIMITS`. */
export const INLINE_LIMITS = {
  exercises: 20,
  title: 200,
  task: 10_000,
  source: 10_000,
  hints: 10,
  hint: 2000,
  cases: 50,
  turns: 50,
  phrases: 20,
  lines: 100,
  /** A name, an answer, a phrase or a line. */
  line: 200,
  shown: 5000,
} as const;

export type InlineExercise = z.output<typeof exerciseSchema>;

/** The part of a lab that holds its inline exercises. */
export interface Carrier {
  own?: InlineExercise[];
}

export function isInlineId(id: string): boolean {
  return id.startsWith(INLINE_PREFIX);
}

export function isCarried(lab: Carrier, id: string): boolean {
  return lab.own?.some((exercise) => exercise.id === id) ?? false;
}

/** The exercise as students may have it. */
export function studentCopy({ solution: _, ...exercise }: InlineExercise): InlineExercise {
  const cases = exercise.cases.filter((one) => !one.private);
  const withheld = (exercise.withheld ?? 0) + exercise.cases.length - cases.length;
  return { ...exercise, cases, ...(withheld > 0 && { withheld }) };
}

export function hasSecrets({ solution, cases }: InlineExercise): boolean {
  return solution !== undefined || cases.some((one) => one.private);
}

/** The lab as students may have it. */
export function studentLab<Lab extends Carrier>(lab: Lab): Lab {
  return lab.own ? { ...lab, own: lab.own.map(studentCopy) } : lab;
}
