/** The work that the pool does in other threads, where it can be ended if it never finishes. */

import { faultReport, type Report } from "../../core/checks/report.ts";
import type { LabPack } from "../../core/exercises/pack.ts";
import { type Evaluation, reportAlone, withReview } from "../../core/grading/evaluate.ts";
import type { Place } from "../../core/repair/place.ts";
import { loadTools } from "../tools.ts";
import { sharedTypeChecker } from "../typeChecker.ts";

export interface Job {
  pack: LabPack;
  source: string;
  /** Also check the types and the style. */
  review: boolean;
  /** Also search for where a failing file goes wrong. Grading never asks for this. */
  locate?: boolean;
}

export interface JobResult extends Evaluation {
  /** Present when the job asked for them. */
  places?: Place[];
}

/** Part of a job: the tests or, given their report, the search or the review. So a worker that dies later loses no report. */
export interface Task extends Omit<Job, "review"> {
  report?: Report;
}

export type Submit = (job: Job) => Promise<JobResult>;

export default async function work({ pack, source, report, locate }: Task): Promise<JobResult> {
  // Each part loads its own tools, so a thread that only reviews never waits for the sandbox.
  if (!report) return reportAlone(await (await loadTools()).check(pack, source));
  if (locate)
    return { ...reportAlone(report), places: await (await (await loadTools()).locator())(pack, source) };
  try {
    return withReview(await sharedTypeChecker(), pack, source, report);
  } catch (error) {
    // TypeScript did not load. That is no doing of the file's, and must not cost it marks.
    return reportAlone(faultReport(pack.id, String(error)));
  }
}
