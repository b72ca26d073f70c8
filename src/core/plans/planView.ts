import type { Pack } from "../exercises/pack.ts";
import type { Plan, Step } from "./coursePlan.ts";
import { codeOfStep, codeUnderComment } from "./excerpt.ts";

export interface ExerciseLink {
  id: string;
  title: string;
  href: string;
  functionName?: string;
}

export interface Variable {
  name: string;
  holds: string;
  /** The step that needs it, when it is listed under another. */
  neededBy?: string;
}

/** A step as a page shows it. It holds no solution. The whole plan is the step whose id is empty. */
export interface StepView {
  id: string;
  text: string;
  pseudo?: string;
  ideas: string[];
  variables: Variable[];
  /** The step's own exercise, or else that of the nearest step that contains it. */
  exercise: ExerciseLink;
  ownsExercise: boolean;
  /** The step's part of its exercise's starter. */
  starter?: string;
  /** Earlier versions of the game whose starters name this step, the latest first. */
  drafts: ExerciseLink[];
  steps: StepView[];
}

/** The game, and the functions that it is made of. */
export interface GameView {
  title: string;
  fileName: string;
  main: ExerciseLink;
  functions: ExerciseLink[];
}

export interface PlanView {
  root: StepView;
  game: GameView;
}

export interface PlanContext {
  course: string;
  packOf(id: string): Pack;
  hrefOf(id: string): string;
}

/** The step and all that are inside it, in reading order. */
export function flatten<T extends { steps?: T[] }>(step: T): T[] {
  return [step, ...(step.steps ?? []).flatMap((inner) => flatten(inner))];
}

export function viewOfPlan(plan: Plan, { course, packOf, hrefOf }: PlanContext): PlanView {
  const root: Step = { ...plan, id: "", ideas: [], variables: {}, listsVariables: false };

  function linkTo(id: string): ExerciseLink {
    const { title, functionName } = packOf(id);
    return { id, title, functionName, href: hrefOf(id) };
  }

  function viewOf(step: Step, container: string): StepView {
    const exercise = linkTo(step.exercise ?? container);
    const ownsExercise = step.exercise !== undefined;
    const variables = (step.listsVariables ? flatten(root) : [step]).flatMap((owner) =>
      Object.entries(owner.variables).map(([name, holds]) => ({
        name,
        holds,
        neededBy: owner === step ? undefined : owner.id,
      })),
    );
    const { id, text, pseudo, ideas } = step;
    const steps = (step.steps ?? []).map((inner) => viewOf(inner, exercise.id));
    const drafts = plan.drafts
      .filter((draft) => codeUnderComment(packOf(draft).starter, id))
      .map(linkTo)
      .reverse();
    const view = { id, text, pseudo, ideas, variables, exercise, ownsExercise, drafts, steps };
    return hasCode(view) ? { ...view, starter: codeOfStep(packOf(exercise.id).starter, view) } : view;
  }

  const functions = packOf(plan.exercise).helpers.map((helper) => linkTo(helper.id));
  return {
    root: viewOf(root, plan.exercise),
    game: {
      title: packOf(plan.exercise).title,
      fileName: `${course}.ts`,
      main: linkTo(plan.exercise),
      functions,
    },
  };
}

/** Whether the step is written somewhere, rather than only made of smaller steps. */
export function hasCode(step: StepView): boolean {
  return step.id !== "" && (step.ownsExercise || step.steps.length === 0);
}

export function isDone(step: StepView, isPassed: (exercise: string) => boolean): boolean {
  if (step.ownsExercise || step.steps.length === 0) return isPassed(step.exercise.id);
  return step.steps.every((inner) => isDone(inner, isPassed));
}

/** How many levels of steps there are below this one. */
export function heightOf(step: StepView): number {
  return Math.max(0, ...step.steps.map((inner) => 1 + heightOf(inner)));
}
