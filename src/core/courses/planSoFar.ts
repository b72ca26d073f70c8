/** The part of a course's plan that a page may show. */
import type { StepView } from "./planView.ts";

/** For each step's number, the index of the lesson that first names it, and of the one that opens its details. */
export type Growth = Record<string, { named: number; finished: number; roughText?: string }>;

/** What a lesson asks its learner to plan. Its answer stays closed until they have solved it or moved on. */
export interface PlanPuzzle {
  /** The step whose inside is the answer. With none, the answer is the whole plan. */
  step?: string;
  /** The names under which its Order activities are saved. */
  orders: string[];
  exercises: string[];
  /** A pass of any of these, or a visit to any of the later lessons, is moving on. */
  laterExercises: string[];
  laterLessons: string[];
}

export function isWithin(number: string, step: string): boolean {
  return `${number}.`.startsWith(`${step}.`);
}

function withoutDetails(step: StepView): StepView {
  return { ...step, isRough: true, pseudo: undefined, starter: undefined, ideas: [], variables: [] };
}

/** The steps as they stand in the lesson at this index. */
export function stepsAsOf(steps: readonly StepView[], growth: Growth, lesson: number): StepView[] {
  const isNamed = ({ number }: StepView): boolean => (growth[number]?.named ?? 0) <= lesson;
  const isFinished = (number: string): boolean => (growth[number]?.finished ?? 0) <= lesson;
  return steps.filter(isNamed).map((step) => {
    const { number, text, variables } = step;
    if (!isFinished(number)) return { ...withoutDetails(step), text: growth[number]?.roughText ?? text };
    return {
      ...step,
      isRough: steps.some((other) => isWithin(other.number, number) && !isNamed(other)),
      variables: variables.filter(({ neededBy = number }) => isFinished(neededBy)),
    };
  });
}

export function withoutAnswer(steps: readonly StepView[], { step: closed }: PlanPuzzle): StepView[] {
  if (closed === undefined) return [];
  return steps.flatMap((step) => {
    if (step.number === closed) return withoutDetails(step);
    if (isWithin(step.number, closed)) return [];
    const variables = step.variables.filter(({ neededBy = "" }) => !isWithin(neededBy, closed));
    return { ...step, variables };
  });
}
