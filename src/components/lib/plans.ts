import { defined } from "../../core/base/defined.ts";
import { type PlanView, type StepView, viewOfPlan } from "../../core/courses/planView.ts";
import { anchorOf } from "../../core/lessons/lessonLink.ts";
import { packNamed } from "../../core/lessons/references.ts";
import { readPlan } from "../../node/plans.ts";
import { href } from "../../web/ui/href.ts";
import { allCourses } from "./catalogue.ts";
import { allPacks } from "./packs.ts";

/** The plan of `course`, or else of the course in the page's address. */
export async function planOf(course: string | undefined, page: URL): Promise<PlanView> {
  const id = course ?? defined(page.pathname.split("/")[1], "a course in the address");
  const [packs, courses] = await Promise.all([allPacks(), allCourses()]);
  const home = courses.find((candidate) => candidate.id === id);
  const plan = readPlan(id, packs);
  if (!home || !plan)
    throw new Error(`${page.pathname} shows a plan, but there is no content/courses/${id}/plan.yaml.`);
  const lessons = [home, ...courses].flatMap((candidate) => candidate.lessons);

  /** Links to the first lesson that holds the exercise, trying this course first, or else to the exercise's page. */
  function hrefOf(exercise: string): string {
    const lesson = lessons.find(({ link }) => link.exercises.includes(exercise));
    return href(lesson ? `${lesson.link.path}#${anchorOf(exercise)}` : `/exercises/${exercise}/`);
  }
  return viewOfPlan(plan, {
    course: id,
    hrefOf,
    packOf: (exercise) => packNamed(packs, exercise, page.pathname),
  });
}

export function stepOf({ steps }: PlanView, number: string, page: URL): StepView {
  const step = steps.find((candidate) => candidate.number === number);
  if (step) return step;
  const known = steps.map((candidate) => candidate.number);
  throw new Error(`${page.pathname}: the plan has no step "${number}". Its steps are ${known.join(", ")}.`);
}
