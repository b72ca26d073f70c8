import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "yaml";
import { ROOT } from "../../node/paths.ts";
import type { Pack } from "../../packs/pack.ts";
import { parsePlan } from "../../packs/plan.ts";
import { flatten, type PlanView, type StepView, viewOfPlan } from "../../workbench/plan/planView.ts";
import { href } from "./href.ts";
import { allPacks } from "./packs.ts";

/** The plan of `course`, or else of the course in the page's address. */
export async function planOf(course: string | undefined, page: URL): Promise<PlanView> {
  const name = course ?? page.pathname.slice(href("/").length).split("/")[0] ?? "";
  const file = `content/courses/${name}/plan.yaml`;
  if (!existsSync(join(ROOT, file))) throw new Error(`${page.pathname} shows a plan, but there is no ${file}.`);
  const packs = await allPacks();

  function packOf(id: string): Pack {
    const pack = packs.get(id);
    if (!pack) throw new Error(`${file}: there is no exercise "${id}".`);
    return pack;
  }
  return viewOfPlan(parsePlan(readFileSync(join(ROOT, file), "utf8"), file, packs), {
    course: name,
    title: titleOf(name),
    packOf,
    hrefOf: (id) => hrefOfExercise(id, name),
  });
}

export function stepOf(plan: PlanView, id: string, page: URL): StepView {
  const steps = flatten(plan.root);
  const step = steps.find((candidate) => candidate.id === id);
  if (step) return step;
  const known = steps.slice(1).map((candidate) => candidate.id);
  throw new Error(`${page.pathname}: the plan has no step "${id}". Its steps are ${known.join(", ")}.`);
}
