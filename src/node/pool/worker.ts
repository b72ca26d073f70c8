/** The work that the pool does in other threads, where it can be ended if it never finishes. */

import { faultReport, type Report } from "../../core/checks/report.ts";
import type { LabPack } from "../../core/exercises/pack.ts";
import { type Evaluation, reportAlone, withReview } from "../../core/grading/evaluate.ts";
import { loadTools } from "../tools.ts";
import { sharedTypeChecker } from "../typeChecker.ts";

export interface Job {
  pack: LabPack;
  source: string;
  /** Also check the types and the style. */
  review: boolean;
}

/** Half of a job: the tests or, given their report, the review. So a worker that dies in a review loses no report. */
export interface Task extends Omit<Job, "review"> {
  report?: Report;
}

export type Submit = (job: Job) => Promise<Evaluation>;

export default async function work({ pack, source, report }: Task): Promise<Evaluation> {
  // Each half loads its own tools, so a thread that only reviews never waits for the sandbox.
  if (!report) return reportAlone(await (await loadTools()).check(pack, source));
  try {
    return withReview(await sharedTypeChecker(), pack, source, report);
  } catch (error) {
    // TypeScript did not load. That is no doing of the file's, and must not cost it marks.
    return reportAlone(faultReport(pack.id, String(error)));
  }
}
