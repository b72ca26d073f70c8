/** Checks every attempt, and not only those that count, so that the instructor can choose between them by their marks. */
import type { Pack } from "../exercises/pack.ts";
import type { Lab } from "../labs/lab.ts";
import { sourcesIn } from "./attempts.ts";
import { type Checking, checkAll } from "./checkAll.ts";
import { type ExerciseFinder, exerciseFinder } from "./intake/exercises.ts";
import type { Attempt, EvaluationSummary, Work } from "./results.ts";
import type { Submission } from "./submission.ts";

const STANDS = "Stepwise itself failed on this file this time, so its earlier result stands.";

/** A file that was put by, since the lab had no use for it, serves for an exercise of its name that has since come. */
function submissionOf(attempt: Attempt, { lab, namedBy }: ExerciseFinder): Submission {
  const all = new Map(Object.entries(sourcesIn(attempt)));
  let remarks = attempt.remarks.filter((remark) => !remark.endsWith(STANDS));
  for (const [key, submitted] of [...all]) {
    const id = key === submitted.file ? namedBy(key)?.id : undefined;
    if (id === undefined || all.has(id)) continue;
    all.delete(key);
    all.set(id, submitted);
    remarks = remarks.filter((remark) => !remark.startsWith(`${key} was not used`));
  }
  const inLab = new Set(lab.exercises.map(({ id }) => id));
  return {
    student: attempt.from,
    arrival: attempt.arrival,
    sources: Object.fromEntries([...all].filter(([id]) => inLab.has(id))),
    unchecked: Object.fromEntries([...all].filter(([id]) => !inLab.has(id))),
    remarks,
  };
}

function checked(
  { unchecked: _, ...attempt }: Attempt,
  { sources, unchecked = {}, remarks }: Submission,
  evaluations: ReadonlyMap<string, EvaluationSummary> | undefined,
  siblings: readonly Attempt[],
): Attempt {
  const work: Record<string, Work> = {};
  const standing: string[] = [];
  for (const [id, submitted] of Object.entries(sources)) {
    const evaluation = evaluations?.get(id);
    if (!evaluation) continue;
    const old = [attempt, ...siblings]
      .map((one) => one.work[id])
      .find((one) => one?.source === submitted.source && one.report.verdict !== "fault");
    const stands = old && evaluation.report.verdict === "fault";
    if (stands) standing.push(`${id}: ${STANDS}`);
    const now = { ...(stands ? old : evaluation), ...submitted };
    // The same object is stored once, however many of a grading's steps hold it.
    work[id] = old && JSON.stringify(old) === JSON.stringify(now) ? old : now;
  }
  return {
    ...attempt,
    work,
    ...(Object.keys(unchecked).length > 0 && { unchecked }),
    remarks: [...remarks, ...standing],
  };
}

/** Takes each student's attempts, and gives them back in the same order. */
export async function checkAttempts(
  lab: Lab,
  packs: readonly Pack[],
  students: readonly Attempt[][],
  checking: Checking,
): Promise<Attempt[][]> {
  const finder = exerciseFinder(lab, new Map(packs.map((pack) => [pack.id, pack])));
  const read = students.map((attempts) =>
    attempts.map((attempt) => ({ attempt, attempts, submission: submissionOf(attempt, finder) })),
  );
  const evaluations = await checkAll(
    packs,
    read.flat().map(({ submission }) => submission),
    checking,
  );
  return read.map((theirs) =>
    theirs.map(({ attempt, attempts, submission }) =>
      checked(attempt, submission, evaluations.get(submission), attempts),
    ),
  );
}
