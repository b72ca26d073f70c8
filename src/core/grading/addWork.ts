/** Finds the row that each submission belongs to, and adds what is new in it. Nothing that was there is dropped. */
import { groupBy } from "../base/collections.ts";
import type { Lab } from "../labs/lab.ts";
import { attemptId, attemptsOf, emptyRow, firstArrival, inserted, senderOf, sourcesIn } from "./attempts.ts";
import { keyMaker } from "./editRows.ts";
import { fold } from "./intake/paths.ts";
import type { Attempt, Results, StudentResult } from "./results.ts";
import type { Student, Submission, SubmittedAttempt } from "./submission.ts";

type Rows = Pick<Results, "students" | "removed">;

/** It is not yet checked. */
function attemptOf({ student: from, sender }: Submission, read: SubmittedAttempt): Attempt {
  const { arrival, rank, remarks } = read;
  const unchecked = { ...read.unchecked, ...read.sources };
  return {
    id: attemptId(from, unchecked, remarks),
    from,
    ...(sender !== undefined && { sender }),
    ...(rank !== undefined && { rank }),
    arrival,
    work: {},
    unchecked,
    remarks,
  };
}

/** A name that two hand-ins share changes their keys, and a file may be renamed, so either may tell. */
const namesOf = (attempt: Attempt): string[] => [...new Set([attempt.from.key, senderOf(attempt)])];

/** Whether two attempts are one sender's, with the same code for the lab's exercises and no other that differs. */
function isSame(lab: Lab, known: Attempt, added: Attempt): boolean {
  if (known.id === added.id) return true;
  if (!namesOf(known).some((name) => namesOf(added).includes(name))) return false;
  const [old, now] = [sourcesIn(known), sourcesIn(added)];
  const ids = [...lab.exercises.map(({ id }) => id), ...Object.keys(now).filter((id) => old[id])];
  return ids.some((id) => now[id]) && ids.every((id) => old[id]?.source === now[id]?.source);
}

/** What was said of an attempt before marking was anonymous may name its student. */
function masked(known: Attempt, added: Attempt): Partial<Attempt> {
  const work = Object.entries(known.work).map(([id, one]) => [
    id,
    { ...one, file: added.unchecked?.[id]?.file ?? one.file },
  ]);
  return { from: added.from, remarks: added.remarks, work: Object.fromEntries(work) };
}

/**
 * Anonymous marking may have been lifted, or turned on, since the last download. And results of version 1 may call a
 * Moodle group after the participant who has its number, whom its mark would then go to.
 */
function isRenamedBy(student: Student, row: StudentResult): boolean {
  if (student.anonymous !== row.student.anonymous) return true;
  const known = [row.student, ...attemptsOf(row).map(({ from }) => from)];
  return student.lms === "moodle" && known.every(({ name }) => fold(name) !== fold(student.name));
}

function withAttempt(lab: Lab, attempts: readonly Attempt[], added: Attempt): Attempt[] {
  const known = attempts.find((one) => isSame(lab, one, added));
  if (!known) return inserted(attempts, added);
  const isSentAgain = added.rank !== undefined && (known.rank === undefined || added.rank > known.rank);
  const joined = {
    ...known,
    ...(isSentAgain && { rank: added.rank }),
    arrival: firstArrival(known.arrival, added.arrival),
    unchecked: { ...added.unchecked, ...known.unchecked },
    remarks: added.remarks.length > 0 ? added.remarks : known.remarks,
    ...(added.from.anonymous && !known.from.anonymous && masked(known, added)),
  };
  // Only the LMS's word can make an old attempt the latest again. Dropping an old zip must not.
  const overtaken = attempts.findLastIndex(
    (one) => isSentAgain && senderOf(one) === senderOf(known) && one.rank && one.rank < (added.rank ?? ""),
  );
  const index = attempts.indexOf(known);
  return attempts.toSpliced(index, 1).toSpliced(Math.max(index, overtaken), 0, joined);
}

/** An old zip and a student who went back to old code look alike, so the instructor is told. */
function notingRepeats(lab: Lab, attempts: readonly Attempt[], added: readonly Attempt[]): Attempt[] {
  const last = attempts.findLast((one) => added.some((given) => isSame(lab, one, given)));
  const isOvertaken = last && attempts.findLast((one) => senderOf(one) === senderOf(last)) !== last;
  return attempts.map((attempt) => {
    const { again: _, ...rest } = attempt;
    return isOvertaken && attempt === last ? { ...rest, again: true } : rest;
  });
}

function holds(lab: Lab, row: StudentResult, attempt: Attempt): boolean {
  return attemptsOf(row).some((one) => isSame(lab, one, attempt));
}

/** The row that new code belongs in. Where namesakes already have a row each, it could be either's, and so has none. */
function ownRow(
  { student, sender = student.key }: Submission,
  rows: readonly StudentResult[],
): StudentResult | undefined {
  // Two people may each send a `work.zip`, and only the names typed inside tell them apart.
  const isTheirs = (one: Attempt): boolean =>
    namesOf(one).includes(sender) &&
    (student.lmsId !== undefined || fold(one.from.name) === fold(student.name));
  const theirs = rows.filter((row) => row.arrival.kind === "none" || attemptsOf(row).some(isTheirs));
  if (theirs.length === 1) return theirs[0];
  return theirs.find((row) => student.lmsId !== undefined && row.student.key === student.key);
}

/** The rows hold their new attempts, and are not yet checked or settled. */
export function withAddedWork(
  lab: Lab,
  { students, removed }: Rows,
  submissions: readonly Submission[],
): Rows {
  const rows = new Map([...students, ...removed].map((row) => [row.student.key, row]));
  const gone = new Set(removed.map(({ student }) => student.key));
  const newKey = keyMaker([...rows.values()]);
  const known = groupBy(
    [...rows].flatMap(([key, row]) =>
      [key, ...attemptsOf(row).flatMap(namesOf)].map((name) => ({ name, key })),
    ),
    ({ name }) => name,
  );
  // Within one download, only the same code shows that two files under one name are one person's.
  const fresh = new Map<string, string[]>();
  const given = new Map<string, Attempt[]>();
  const rowsOf = (keys: string[]): StudentResult[] =>
    [...new Set(keys)].flatMap((key) => rows.get(key) ?? []);

  for (const submission of submissions) {
    const { student, sender = student.key } = submission;
    const latest = attemptOf(submission, submission);
    const related = rowsOf(
      [student.key, sender].flatMap((name) => known.get(name)?.map(({ key }) => key) ?? []),
    );
    const repeated = [...related, ...rowsOf(fresh.get(sender) ?? [])].find((row) => holds(lab, row, latest));
    const row = repeated ?? ownRow(submission, related) ?? emptyRow({ ...student, key: newKey(student.key) });
    const { key } = row.student;
    const isNew = !rows.has(key);
    if (isNew) fresh.set(sender, [...(fresh.get(sender) ?? []), key]);
    if (!repeated) gone.delete(key);
    given.set(key, [...(given.get(key) ?? []), latest]);

    // An attempt that was split off stays where the instructor put it.
    const earlier = (submission.earlier ?? [])
      .map((one) => attemptOf(submission, one))
      .filter((one) => !related.some((other) => other !== row && holds(lab, other, one)));
    const attempts = [...earlier, latest]
      .map((one) => (isNew && key !== student.key ? { ...one, from: row.student, sender } : one))
      .reduce((all, one) => withAttempt(lab, all, one), attemptsOf(row));
    const isRenamed = key === student.key && isRenamedBy(student, row);
    rows.set(key, {
      ...row,
      ...(isRenamed && { student }),
      attempts: notingRepeats(lab, attempts, given.get(key) ?? []),
    });
  }
  const all = [...rows.values()];
  return {
    students: all.filter(({ student }) => !gone.has(student.key)),
    removed: all.filter(({ student }) => gone.has(student.key)),
  };
}

/** The rows that have nothing in a download. */
export function absentFrom(submissions: readonly Submission[], { students }: Results): StudentResult[] {
  const present = new Set(submissions.flatMap(({ student, sender }) => [student.key, sender]));
  return students.filter(
    (row) =>
      !attemptsOf(row)
        .flatMap(namesOf)
        .some((name) => present.has(name)),
  );
}
