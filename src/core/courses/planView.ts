import { functionNameOf, type Pack } from "../exercises/pack.ts";
import { withoutReader } from "../exercises/reader.ts";
import type { Plan } from "../plans/plan.ts";
import { childrenOf, type Numbered, parentOf, type Step } from "../plans/steps.ts";
import type { CoursePlan, CourseStep } from "./coursePlan.ts";
import { codeOfStep, codeUnderComment } from "./excerpt.ts";

export interface ExerciseLink {
  id: string;
  title: string;
  href: string;
  functionName?: string;
}

interface VariableView {
  name: string;
  holds: string;
  /** The number of the step that needs it, when it is listed under another. */
  neededBy?: string;
}

/** A course's step as a page shows it. It holds no solution. */
export interface StepView extends Numbered<Step> {
  /** Some of what is inside it is not shown yet. */
  isRough?: boolean;
  pseudo?: string;
  ideas: string[];
  variables: VariableView[];
  /** The exercise that the step names, or else that of the nearest step that contains it. */
  exercise: ExerciseLink;
  namesExercise: boolean;
  /** The step's part of its exercise's starter. */
  starter?: string;
  /** Earlier versions of the game whose starters name this step, the latest first. */
  drafts: ExerciseLink[];
}

/** The game, and the functions that it is made of. */
export interface GameView {
  title: string;
  fileName: string;
  main: ExerciseLink;
  functions: ExerciseLink[];
}

export interface PlanView extends Plan<StepView> {
  game: GameView;
}

export interface PlanContext {
  course: string;
  packOf(id: string): Pack;
  hrefOf(id: string): string;
}

export function viewOfPlan(plan: CoursePlan, { course, packOf, hrefOf }: PlanContext): PlanView {
  function linkTo(id: string): ExerciseLink {
    const pack = packOf(id);
    return { id, title: pack.title, functionName: functionNameOf(pack), href: hrefOf(id) };
  }

  function exerciseOf(step: CourseStep | undefined): string {
    return step ? (step.exercise ?? exerciseOf(parentOf(plan.steps, step))) : plan.exercise;
  }

  function viewOf(step: Numbered<CourseStep>): StepView {
    const { text, depth, number, isLeaf, pseudo, ideas } = step;
    const exercise = linkTo(exerciseOf(step));
    const namesExercise = step.exercise !== undefined;
    const variables = (step.listsVariables ? plan.steps : [step]).flatMap((owner) =>
      Object.entries(owner.variables).map(([name, holds]) => ({
        name,
        holds,
        neededBy: owner === step ? undefined : owner.number,
      })),
    );
    const drafts = plan.drafts
      .filter((draft) => codeUnderComment(packOf(draft).starter, number))
      .map(linkTo)
      .reverse();
    const view = { text, depth, number, isLeaf, pseudo, ideas, variables, exercise, namesExercise, drafts };
    return hasCode(view) ? { ...view, starter: codeOfStep(packOf(exercise.id).starter, view) } : view;
  }

  const { title, helpers } = packOf(plan.exercise);
  const functions = withoutReader(helpers).map(({ id }) => linkTo(id));
  return {
    sentence: plan.sentence,
    steps: plan.steps.map(viewOf),
    game: { title, fileName: `${course}.ts`, main: linkTo(plan.exercise), functions },
  };
}

/** Whether the step is written somewhere, rather than only made of smaller steps. */
export function hasCode(step: StepView): boolean {
  return step.namesExercise || step.isLeaf;
}

export function isDone(
  steps: readonly StepView[],
  step: StepView,
  isPassed: (exercise: string) => boolean,
): boolean {
  if (hasCode(step)) return isPassed(step.exercise.id);
  return !step.isRough && childrenOf(steps, step).every((child) => isDone(steps, child, isPassed));
}
