import { InputError } from "../base/inputError.ts";
import { ENGINE_VERSION } from "../base/version.ts";
import { withInlinePacks } from "../exercises/inline/pack.ts";
import type { Catalogue } from "../exercises/inline/privateTests.ts";
import { expectGradable } from "../exercises/inline/warnings.ts";
import type { Pack } from "../exercises/pack.ts";
import type { Extension, Lab } from "../labs/lab.ts";
import { type Checking, checkAll, type Evaluations } from "./checkAll.ts";
import { extensionFor } from "./extensions.ts";
import { hasMarks } from "./marks.ts";
import { RESULTS_VERSION, type Results, type StudentResult, type Work } from "./results.ts";
import type { Submission } from "./submission.ts";
import { TROUBLES, troublesIn } from "./trouble.ts";

export interface Grading extends Checking {
  lab: Lab;
  packs: Catalogue;
  submissions: readonly Submission[];
  /** Files that belong to no student, each with the reason. */
  unassigned?: readonly string[];
  /** When there are none, those in `earlier` still apply. */
  extensions?: readonly Extension[];
  /** Makes this a regrade. */
  earlier?: Results;
  /** Allows a regrade without the private tests that `earlier` had. */
  dropsPrivate?: boolean;
}

/** The remarks that grading adds. Each grading works them out afresh, so they never pile up. */
const REMARKS = {
  fault: "Stepwise itself failed on this file, so it has no score. Grade again, or enter a mark.",
  stands: "Stepwise itself failed on this file this time, so its earlier result stands.",
} as const;
export const CHANGED_SINCE_MARKED = "The work has changed since it was given a manual mark.";
const CARRIED_OVER = "Not among the latest files. The earlier work is kept for its manual mark or comment.";

function submissionOf({ student, arrival, work, remarks }: StudentResult): Submission {
  const sources = Object.entries(work).map(([id, { file, source, packHash }]) => [
    id,
    { file, source, ...(packHash !== undefined && { packHash }) },
  ]);
  return {
    student,
    arrival,
    sources: Object.fromEntries(sources),
    remarks: remarks.filter(
      (remark) => !Object.values({ ...REMARKS, ...TROUBLES }).some((added) => remark.endsWith(added)),
    ),
  };
}

/** What was handed in, to grade again without the files. */
export function submissionsOf({ students }: Results): Submission[] {
  return students.map(submissionOf);
}

/** Those who are missing from the new files, and whose rows hold something that the instructor typed. */
function carriedOver(earlier: readonly StudentResult[], submissions: readonly Submission[]): Submission[] {
  const present = new Set(submissions.map(({ student }) => student.key));
  return earlier
    .filter(({ student, manual }) => !present.has(student.key) && (hasMarks(manual) || manual.comment !== ""))
    .map((result) => submissionOf({ ...result, remarks: [...new Set([...result.remarks, CARRIED_OVER])] }));
}

function resultOf(
  { lab, earlier }: Grading,
  submission: Submission,
  evaluations: Evaluations,
  before?: StudentResult,
): StudentResult {
  const { student, arrival, sources } = submission;
  const remarks = new Set(submission.remarks);
  const work: Record<string, Work> = {};
  for (const { id } of lab.exercises) {
    const submitted = sources[id];
    const evaluation = submitted && evaluations.get(submission)?.get(id);
    if (!evaluation) continue;
    const old = before?.work[id];
    const isFault = evaluation.report.verdict === "fault";
    const stands = isFault && old?.source === submitted.source && old.report.verdict !== "fault";
    work[id] = { ...(stands ? old : evaluation), ...submitted };
    const said = isFault ? [REMARKS[stands ? "stands" : "fault"]] : troublesIn(evaluation);
    for (const remark of said) remarks.add(`${id}: ${remark}`);
  }
  if (!before) return { student, arrival, work, remarks: [...remarks], manual: { points: {}, comment: "" } };

  const isSameWork = lab.exercises.every(
    ({ id }) => !earlier?.exercises[id] || before.work[id]?.source === work[id]?.source,
  );
  if (!isSameWork && hasMarks(before.manual)) remarks.add(CHANGED_SINCE_MARKED);
  // The earlier name and time may have come from a gradebook. That time holds only for the same work.
  const keepsArrival =
    isSameWork && arrival.kind !== "time" && (before.arrival.kind === "time" || arrival.kind === "unknown");
  return {
    student: student.lmsId === undefined ? student : { ...student, name: before.student.name },
    arrival: keepsArrival ? before.arrival : arrival,
    ...(before.extendedTo !== undefined && { extendedTo: before.extendedTo }),
    work,
    remarks: [...remarks],
    manual: before.manual,
  };
}

/** The same results with these extensions in place of any others. With none, nothing changes. */
export function withExtensions(results: Results, extensions: readonly Extension[]): Results {
  if (extensions.length === 0) return results;
  const students = results.students.map(({ extendedTo: _, ...result }) => {
    const extendedTo = extensionFor(result.student, extensions)?.at;
    return extendedTo === undefined ? result : { ...result, extendedTo };
  });
  return { ...results, students };
}

export function exercisesOf(packs: readonly Pack[]): Results["exercises"] {
  return Object.fromEntries(
    packs.map(({ id, title, hash, privateChecks }) => [
      id,
      { title, hash, ...(privateChecks !== undefined && { private: true as const }) },
    ]),
  );
}

/** Checks everyone's source. A fault on one file touches no other. */
export async function gradeLab(grading: Grading): Promise<Results> {
  const { lab, earlier, unassigned = [], extensions = [] } = grading;
  if (earlier && earlier.lab.id !== lab.id)
    throw new InputError(`The earlier results are for another lab, “${earlier.lab.title}”.`);
  const available = withInlinePacks(lab, grading.packs);
  const packs = lab.exercises.map(({ id }) => {
    const pack = available.get(id);
    if (!pack) throw new InputError(`${lab.title}: There is no exercise called ${id}.`);
    return pack;
  });
  const bare = packs.find(
    ({ id, privateChecks }) => earlier?.exercises[id]?.private && privateChecks === undefined,
  );
  if (bare && !grading.dropsPrivate)
    throw new InputError(
      `The earlier marks for ${bare.id} count private tests, and this grading has none for it. Run "stepwise grade" with --private and their folder, or with --no-private to mark without them.`,
    );
  await expectGradable(lab, async (pack, source) => {
    const { report } = await grading.evaluate(pack, source);
    grading.signal?.throwIfAborted();
    return report;
  });
  const submissions = [...grading.submissions, ...carriedOver(earlier?.students ?? [], grading.submissions)];
  const evaluations = await checkAll(packs, submissions, grading);
  const before = new Map(earlier?.students.map((result) => [result.student.key, result]));
  const results: Results = {
    format: "stepwise-results",
    version: RESULTS_VERSION,
    engine: ENGINE_VERSION,
    lab,
    exercises: exercisesOf(packs),
    students: submissions.map((one) => resultOf(grading, one, evaluations, before.get(one.student.key))),
    unplaced: [...unassigned],
  };
  return withExtensions(results, extensions);
}
