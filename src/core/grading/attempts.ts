/** One student has any number of attempts, which are known by their code. One of them counts. */
import { quickHash } from "../base/hash.ts";
import { type Attempt, noManual, type Results, type StudentResult } from "./results.ts";
import type { Arrival, Student, SubmittedSource } from "./submission.ts";
import { troublesIn } from "./trouble.ts";

type Sources = Record<string, SubmittedSource>;
/** As much of an attempt as decides what counts. A `source` may be a hash of the code. */
type Outline = Pick<Attempt, "id" | "arrival"> & { work: Record<string, { source: string }> };

export const FAULT = "Stepwise itself failed on this file, so it has no score. Grade again, or enter a mark.";
/** Remarks about a row's place in its class, which are worked out afresh and belong to no attempt. */
const ABOUT_THE_ROW =
  /^(\d+ submissions have the name |There are \d+ attempts\.|Not among the latest files\.)/;

export const senderOf = ({ sender, from }: Attempt): string => sender ?? from.key;

/** All of its code, checked or not. */
export function sourcesIn({ work, unchecked }: Pick<Attempt, "work" | "unchecked">): Sources {
  const checked = Object.entries(work).map(([id, { file, source, packHash }]) => [
    id,
    { file, source, ...(packHash !== undefined && { packHash }) },
  ]);
  return { ...unchecked, ...Object.fromEntries(checked) };
}

export function attemptId(from: Student, sources: Sources, remarks: readonly string[]): string {
  const code = Object.entries(sources).map(([id, { source }]) => [id, source]);
  return quickHash(JSON.stringify([from.key, code.length > 0 ? code.sort() : remarks]));
}

/** What the evaluations of a student's files say to the instructor. */
export function remarksOnWork(work: StudentResult["work"]): string[] {
  return Object.entries(work).flatMap(([id, one]) =>
    (one.report.verdict === "fault" ? [FAULT] : troublesIn(one)).map((remark) => `${id}: ${remark}`),
  );
}

/** The row of a student with nothing handed in, and nothing decided. */
export function emptyRow(student: Student): StudentResult {
  return { student, arrival: { kind: "none" }, work: {}, remarks: [], manual: noManual() };
}

/** Oldest first. */
export function attemptsOf({ attempts, student, arrival, work, remarks }: StudentResult): Attempt[] {
  if (attempts) return attempts;
  if (arrival.kind === "none") return [];
  const derived = new Set(remarksOnWork(work));
  const own = remarks.filter((remark) => !derived.has(remark) && !ABOUT_THE_ROW.test(remark));
  return [{ id: attemptId(student, work, own), from: student, arrival, work, remarks: own }];
}

/** A damaged upload has no work, and must not take the place of one that has. */
export const hasWork = ({ work }: Outline): boolean => Object.keys(work).length > 0;

/** The one that the instructor chose, or else the latest that has work. */
export function countedAttempt<One extends Outline>(
  attempts: readonly One[],
  chosen?: string,
): One | undefined {
  return attempts.find(({ id }) => id === chosen) ?? attempts.findLast(hasWork) ?? attempts.at(-1);
}

/** Of two arrivals of the same code, the one that says best when it first came. */
export function firstArrival(known: Arrival, again: Arrival): Arrival {
  if (known.kind === "time") return again.kind === "time" && again.at < known.at ? again : known;
  if (known.kind === "flag" && again.kind !== "time")
    return again.kind === "flag" && !again.late ? again : known;
  return again;
}

/**
 * What is marked when an attempt counts. An exercise that it lacks comes from the latest earlier attempt that has it.
 * The work arrived when it was first all there, so handing it in again never makes it late.
 */
export function workUpTo<One extends Outline>(
  attempts: readonly One[],
  counted: One,
): Pick<One, "work" | "arrival"> {
  const upTo = attempts.slice(0, attempts.indexOf(counted) + 1);
  const work: One["work"] = Object.assign({}, ...upTo.map((one) => one.work));
  const soFar: Outline["work"] = {};
  const completing = upTo.find((one) => {
    Object.assign(soFar, one.work);
    return Object.entries(work).every(([id, { source }]) => soFar[id]?.source === source);
  });
  const isTimed = completing && hasWork(counted) && completing.arrival.kind !== "unknown";
  return { work, arrival: isTimed ? completing.arrival : counted.arrival };
}

function isLater({ arrival: one }: Attempt, { arrival: other }: Attempt): boolean {
  return one.kind === "time" && other.kind === "time" && one.at > other.at;
}

/** It goes last, unless the LMS says that others came after it. */
export function inserted(attempts: readonly Attempt[], added: Attempt): Attempt[] {
  const later = attempts.findIndex((one) => isLater(one, added));
  return attempts.toSpliced(later < 0 ? attempts.length : later, 0, added);
}

const timeOf = ({ arrival }: Attempt): string | undefined =>
  arrival.kind === "time" ? arrival.at : undefined;

/** Where `at` came before the work that it is for, the attempt that held it meanwhile has its own time back. */
function releasing(attempt: Attempt, at: string): Attempt {
  const { formerTime, ...rest } = attempt;
  return formerTime && timeOf(attempt) === at
    ? { ...rest, arrival: { kind: "time", at: formerTime } }
    : attempt;
}

function timed(attempt: Attempt, at: string): Attempt {
  const { formerTime = timeOf(attempt), ...rest } = attempt;
  return { ...rest, arrival: { kind: "time", at }, ...(formerTime && formerTime < at && { formerTime }) };
}

/** A gradebook gives one time, which is that of the latest work that the student gave the LMS. */
export function withLmsTime(row: StudentResult, at: string): StudentResult {
  const isTheirs = ({ from }: Attempt): boolean => from.key === row.student.key;
  const latest = attemptsOf(row).findLast(isTheirs);
  const attempts = attemptsOf(row).map((one) => (one !== latest && isTheirs(one) ? releasing(one, at) : one));
  // A gradebook that was exported before the latest attempt came has the time of an earlier one.
  const isOld = attempts.some((one) => one !== latest && isTheirs(one) && (timeOf(one) ?? "") >= at);
  if (!latest || isOld) return row;
  return { ...row, attempts: attempts.with(attempts.indexOf(latest), timed(latest, at)) };
}

/** How many files a regrade has to check, at most. */
export function countFiles({ students, removed }: Results): number {
  return [...students, ...removed].flatMap(attemptsOf).flatMap((one) => Object.keys(sourcesIn(one))).length;
}
