/** One run of the grader. The page loads this only when grading starts. */

import { InputError } from "../../../core/base/inputError.ts";
import type { Pack } from "../../../core/exercises/pack.ts";
import { skippingChecked, withAddedWork } from "../../../core/grading/addWork.ts";
import { gradeLab, submissionsOf } from "../../../core/grading/grade.ts";
import { readSubmissions } from "../../../core/grading/intake/read.ts";
import type { Results } from "../../../core/grading/results.ts";
import type { Submission } from "../../../core/grading/submission.ts";
import type { Extension, Lab } from "../../../core/labs/lab.ts";
import { fetchLabPacks } from "../../lab/fetchLabPacks.ts";
import { type Given, inputFilesOf } from "./files.ts";
import { pooledEvaluate } from "./pool.ts";

export interface GradingJob {
  lab: Lab;
  extensions: Extension[];
  /** Without files, the sources in `earlier` are checked again. */
  files?: Given[];
  /** Makes this a regrade. */
  earlier?: Results;
  /** The files join the earlier class, and do not replace it. */
  isAdding?: boolean;
}

const REASONS_SHOWN = 10;
/** The key of one student's loose files, when nothing gives a name. */
const NAMELESS = "folder:";

async function workOf(
  { lab, files, earlier, isAdding }: GradingJob,
  packs: ReadonlyMap<string, Pack>,
): Promise<{ submissions: Submission[]; unassigned: string[] }> {
  if (earlier && !files) return { submissions: submissionsOf(earlier), unassigned: earlier.unplaced };
  const { submissions, unassigned } = await readSubmissions(await inputFilesOf(files ?? []), lab, packs);
  if (submissions.length === 0) {
    const advice = "No student's work was found there. Give your LMS's zip, a folder, or the hand-in files.";
    throw new InputError([advice, ...unassigned.slice(0, REASONS_SHOWN)].join("\n"));
  }
  if (!earlier || !isAdding) return { submissions, unassigned };
  if (submissions.some(({ student }) => student.key === NAMELESS))
    throw new InputError("Nothing says whose work that is. Put it in a folder with the student's name.");
  return {
    submissions: withAddedWork(earlier, submissions),
    unassigned: [...new Set([...earlier.unplaced, ...unassigned])],
  };
}

/** The caller aborts `run` afterwards, which ends the workers. */
export async function gradeJob(
  job: GradingJob,
  run: AbortController,
  onProgress: (done: number, total: number) => void,
): Promise<Results> {
  const packs = await fetchLabPacks(job.lab);
  const work = await workOf(job, packs);
  const files = work.submissions.reduce((sum, { sources }) => sum + Object.keys(sources).length, 0);
  const pooled = pooledEvaluate(files, run);
  const evaluate = job.earlier && job.isAdding ? skippingChecked(job.earlier, pooled) : pooled;
  return gradeLab({ ...job, ...work, packs, evaluate, onProgress, signal: run.signal });
}
