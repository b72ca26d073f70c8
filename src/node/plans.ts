import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { type CoursePlan, parsePlan } from "../core/courses/coursePlan.ts";
import type { Pack } from "../core/exercises/pack.ts";
import { ROOT } from "./paths.ts";

/** A course names its game, and so does its plan. Throws unless they name the same one. */
export function checkSameGame(course: string, game: string | undefined, plan: CoursePlan | undefined): void {
  if (!plan || game === undefined || game === plan.exercise) return;
  throw new Error(
    `content/courses/${course}/course.yaml: its game is "${game}", but the exercise at the top of plan.yaml is "${plan.exercise}". Make them the same.`,
  );
}

/** A course's checked plan, if it has one. */
export function readPlan(course: string, packs: ReadonlyMap<string, Pack>): CoursePlan | undefined {
  const file = `content/courses/${course}/plan.yaml`;
  const path = join(ROOT, file);
  return existsSync(path) ? parsePlan(readFileSync(path, "utf8"), file, packs) : undefined;
}
