import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Pack } from "../packs/pack.ts";
import { type Plan, parsePlan } from "../packs/plan.ts";
import { ROOT } from "./paths.ts";

/** A course's checked plan, if it has one. */
export function readPlan(course: string, packs: ReadonlyMap<string, Pack>): Plan | undefined {
  const file = `content/courses/${course}/plan.yaml`;
  const path = join(ROOT, file);
  return existsSync(path) ? parsePlan(readFileSync(path, "utf8"), file, packs) : undefined;
}
