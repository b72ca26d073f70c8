/** Works out, from a course's lessons, in which of them each part of its plan opens. */

import type { CoursePlan, CourseStep } from "../courses/coursePlan.ts";
import { type Growth, isWithin, type PlanPuzzle } from "../courses/planSoFar.ts";
import { branchOf, childrenOf, type Numbered } from "../plans/steps.ts";
import type { Tag } from "./parseLesson.ts";

export interface PlanLesson {
  slug: string;
  path: string;
  /** The numbers of the steps that it works on. */
  steps: readonly string[];
  tags: readonly Tag[];
  /** It may be read at any time, so a visit does not show how far a learner has got. */
  isOptional: boolean;
}

/** In the order in which they are done, so a game's design comes before it. */
function exercisesIn(tags: readonly Tag[]): string[] {
  return tags.flatMap(({ name, props }) =>
    name === "Exercise" ? [props.design ?? [], props.id ?? []].flat() : [],
  );
}

/** A `PlanTree` is there to show the steps directly under its own. */
function drawsStep({ tags }: PlanLesson, number: string): boolean {
  const parent = number.split(".").slice(0, -1).join(".");
  return tags.some(
    ({ name, props }) => name === "PlanTree" && !props.course && (props.step ?? "") === parent,
  );
}

/** Throws if a step's `finishedIn` is no lesson of the course. */
export function growthOf(plan: CoursePlan, lessons: readonly PlanLesson[], file: string): Growth {
  function first(isIt: (lesson: PlanLesson) => boolean): number | undefined {
    const index = lessons.findIndex(isIt);
    return index < 0 ? undefined : index;
  }

  function finished(step: Numbered<CourseStep>): number {
    const { number, exercise = "", finishedIn, isLeaf } = step;
    if (finishedIn === undefined) {
      const written = first(({ tags }) => exercisesIn(tags).includes(exercise));
      const own = written ?? first(({ steps }) => steps.includes(number));
      return own ?? (isLeaf ? lessons.length - 1 : Math.max(...childrenOf(plan.steps, step).map(finished)));
    }
    const index = first(({ slug }) => slug === finishedIn);
    if (index !== undefined) return index;
    const known = lessons.map(({ slug }) => slug).join(", ");
    throw new Error(`${file}: step ${number} is finished in "${finishedIn}", but the lessons are ${known}.`);
  }

  function named(step: Numbered<CourseStep>): number {
    const listed = first((lesson) => lesson.steps.includes(step.number) || drawsStep(lesson, step.number));
    return Math.min(listed ?? Infinity, finished(step));
  }

  return Object.fromEntries(
    plan.steps.map((step) => [
      step.number,
      {
        named: Math.min(...branchOf(plan.steps, step).map(named)),
        finished: finished(step),
        roughText: step.roughText,
      },
    ]),
  );
}

/** The smallest step that holds all of these, if any does. */
function stepAround(numbers: readonly string[]): string | undefined {
  const parts = numbers[0]?.split(".") ?? [];
  const candidates = parts.map((_, index) => parts.slice(0, index + 1).join("."));
  return candidates.findLast((step) => numbers.every((number) => isWithin(number, step)));
}

/** What the lesson at `index` asks its learner to plan, if anything. */
export function puzzleOf(
  course: string,
  lessons: readonly PlanLesson[],
  index: number,
  kindOf: (exercise: string) => string,
): PlanPuzzle | undefined {
  const { tags = [], steps = [] } = lessons[index] ?? {};
  // An Order in a lesson that works on no step is about some other program.
  const isOrder = ({ name, props }: Tag): boolean => name === "Order" && "steps" in props && steps.length > 0;
  const isPlanned = (id: string): boolean => ["plan", "design"].includes(kindOf(id));
  const last = tags.findLastIndex((tag) => isOrder(tag) || exercisesIn([tag]).some(isPlanned));
  if (last < 0) return undefined;
  const exercises = exercisesIn(tags).filter(isPlanned);
  return {
    // A design is of a whole game, whichever step its lesson works on.
    step: exercises.some((id) => kindOf(id) === "design") ? undefined : stepAround(steps),
    orders: tags.filter(isOrder).map(({ props }) => `${course}/${props.id}`),
    exercises,
    laterExercises: exercisesIn(tags.slice(last)).filter((id) => !isPlanned(id)),
    laterLessons: lessons.slice(index + 1).flatMap(({ path, isOptional }) => (isOptional ? [] : path)),
  };
}
