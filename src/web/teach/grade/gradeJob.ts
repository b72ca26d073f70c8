/** One run of the grader. The page loads this only when grading starts. */

import { InputError } from "../../../core/base/inputError.ts";
import type { Pack } from "../../../core/exercises/pack.ts";
import { absentFrom } from "../../../core/grading/addWork.ts";
import { countFiles } from "../../../core/grading/attempts.ts";
import { removeRows } from "../../../core/grading/editRows.ts";
import { gradeLab, placeWork } from "../../../core/grading/grade.ts";
import { readSubmissions } from "../../../core/grading/intake/read.ts";
import type { Results } from "../../../core/grading/results.ts";
import { skippingChecked } from "../../../core/grading/skipChecked.ts";
import type { Submission } from "../../../core/grading/submission.ts";
import type { Extension, Lab } from "../../../core/labs/lab.ts";
import { fetchLabPacks } from "../../lab/fetchLabPacks.ts";
import { type Given, inputFilesOf } from "./files.ts";
import { pooledEvaluate } from "./pool.ts";

export interface GradingJob {
  lab: Lab;
  extensions?: Extension[];
  /** Without files, the sources in `earlier` are checked again. */
  files?: Given[];
  /** Makes this a regrade. */
  earlier?: Results;
  /** The files are the whole class's, so whoever is not in them is removed. */
  isWholeClass?: boolean;
}

const REASONS_SHOWN = 10;
/** The key of one student's loose files, when nothing gives a name. */
const NAMELESS = "folder:";

async function workOf(
  { lab, files, earlier, isWholeClass }: GradingJob,
  packs: ReadonlyMap<string, Pack>,
): Promise<{ submissions: Submission[]; unassigned?: string[] }> {
  if (!files) return { submissions: [] };
  const { submissions, unassigned } = await readSubmissions(await inputFilesOf(files), lab, packs);
  if (submissions.length === 0) {
    const advice = "No student's work was found there. Give your LMS's zip, a folder, or the hand-in files.";
    throw new InputError([advice, ...unassigned.slice(0, REASONS_SHOWN)].join("\n"));
  }
  if (!earlier || isWholeClass) return { submissions, unassigned };
  if (submissions.some(({ student }) => student.key === NAMELESS))
    throw new InputError("Nothing says whose work that is. Put it in a folder with the student's name.");
  return {
    submissions,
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
  const pooled = pooledEvaluate(countFiles(placeWork({ ...job, ...work })), run);
  const evaluate = job.earlier && job.files ? skippingChecked(job.earlier, pooled) : pooled;
  const results = await gradeLab({ ...job, ...work, packs, evaluate, onProgress, signal: run.signal });
  if (!job.isWholeClass) return results;
  return removeRows(
    results,
    absentFrom(work.submissions, results).map(({ student }) => student.key),
  );
}
