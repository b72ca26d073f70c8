/** The work that the pool does in other threads, where it can be ended if it never finishes. */

import type { Report } from "../../core/checks/report.ts";
import type { Checker } from "../../core/exercises/check.ts";
import type { LabPack } from "../../core/exercises/pack.ts";
import type { TypeChecker } from "../../core/feedback/typeChecker.ts";
import { createEvaluator, type Evaluation, reportAlone } from "../../core/grading/evaluate.ts";
import { loadTools } from "../tools.ts";
import { loadTypeChecker } from "../typeChecker.ts";

export interface Job {
  pack: LabPack;
  source: string;
  /** Also check the types and the style. */
  review: boolean;
  /** Given when another thread has run the tests. */
  report?: Report;
}

export type Submit = (job: Job) => Promise<Evaluation>;

let typeChecker: Promise<TypeChecker> | undefined;

/** Loads the tools only when it is called, so a thread that only reviews never waits for them. */
const check: Checker = async (pack, source) => (await loadTools()).check(pack, source);

export default async function work({ pack, source, review, report }: Job): Promise<Evaluation> {
  if (!review) return reportAlone(await check(pack, source));
  typeChecker ??= loadTypeChecker({ docs: false });
  return createEvaluator(report ? async () => report : check, await typeChecker)(pack, source);
}
