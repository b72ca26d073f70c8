import { defined } from "../../core/base/defined.ts";
import { type Growth, type PlanPuzzle, stepsAsOf } from "../../core/courses/planSoFar.ts";
import { type PlanView, type StepView, viewOfPlan } from "../../core/courses/planView.ts";
import type { Pack } from "../../core/exercises/pack.ts";
import { anchorOf, type LessonLink } from "../../core/lessons/lessonLink.ts";
import { growthOf, type PlanLesson, puzzleOf } from "../../core/lessons/planGrowth.ts";
import { packNamed } from "../../core/lessons/references.ts";
import { readPlan } from "../../node/plans.ts";
import { href } from "../../web/ui/href.ts";
import { allCourses, type Course, type Lesson, linksOf } from "./catalogue.ts";
import { allPacks } from "./packs.ts";

interface GrowingPlan {
  plan: PlanView;
  growth: Growth;
  lessons: (LessonLink & { isOptional: boolean; puzzle?: PlanPuzzle })[];
}

/** Links to the first lesson of these courses that holds the exercise, or else to the exercise's page. */
export function exerciseHref(exercise: string, courses: readonly Course[]): string {
  const lesson = courses.flatMap(linksOf).find(({ exercises }) => exercises.includes(exercise));
  return href(lesson ? `${lesson.path}#${anchorOf(exercise)}` : `/exercises/${exercise}/`);
}

/** The plan of `course`, or else of the course in the page's address, and how it opens over the lessons. */
export async function growingPlanOf(course: string | undefined, page: URL): Promise<GrowingPlan> {
  const id = course ?? defined(page.pathname.split("/")[1], "a course in the address");
  const [packs, courses] = await Promise.all([allPacks(), allCourses()]);
  const home = courses.find((candidate) => candidate.id === id);
  const plan = readPlan(id, packs);
  if (!home || !plan)
    throw new Error(`${page.pathname} shows a plan, but there is no content/courses/${id}/plan.yaml.`);
  const hrefOf = (exercise: string): string => exerciseHref(exercise, [home, ...courses]);
  const packOf = (exercise: string): Pack => packNamed(packs, exercise, page.pathname);
  const own = home.lessons.map(planLessonOf);
  return {
    plan: viewOfPlan(plan, { course: id, hrefOf, packOf }),
    growth: growthOf(plan, own, `content/courses/${id}/plan.yaml`),
    lessons: home.lessons.map(({ link, entry }, index) => ({
      ...link,
      isOptional: entry.data.optional,
      puzzle: puzzleOf(id, own, index, (exercise) => packOf(exercise).kind),
    })),
  };
}

function planLessonOf({ slug, link, tags, entry: { data } }: Lesson): PlanLesson {
  return { slug, path: link.path, tags, steps: data.steps, isOptional: data.optional };
}

export async function planOf(course: string | undefined, page: URL): Promise<PlanView> {
  return (await growingPlanOf(course, page)).plan;
}

interface PlanSoFar {
  plan: PlanView;
  /** How many steps later lessons add. */
  toCome: number;
  puzzle?: PlanPuzzle;
}

/** The plan as far as the lesson on this page has got. On any other page, it is whole. */
export async function planSoFar(course: string | undefined, page: URL): Promise<PlanSoFar> {
  const { plan, growth, lessons } = await growingPlanOf(course, page);
  const index = lessons.findIndex(({ path }) => path === page.pathname);
  const steps = index < 0 ? plan.steps : stepsAsOf(plan.steps, growth, index);
  return {
    plan: { ...plan, steps },
    toCome: plan.steps.length - steps.length,
    puzzle: lessons[index]?.puzzle,
  };
}

export function stepOf({ steps }: PlanView, number: string, page: URL): StepView {
  const step = steps.find((candidate) => candidate.number === number);
  if (step) return step;
  const known = steps.map((candidate) => candidate.number);
  throw new Error(
    `${page.pathname}: the plan has no step "${number}" so far. Its steps are ${known.join(", ")}.`,
  );
}
