import { counted } from "../../base/words.ts";
import { firstFailure, lessonOf, markedName } from "../../checks/report.ts";
import { type Mark, markOf } from "../marks.ts";
import type { Results, Work } from "../results.ts";
import { byName, rounded, titleOf } from "./wording.ts";

const BANDS = 10;
const BAND_WIDTH = 100 / BANDS;

export interface Band {
  /** Percentages of the lab's points. A band holds its `from`, and only the last holds its `to`. */
  from: number;
  to: number;
  count: number;
}

export interface CommonMistake {
  /** The cause where it is known, and else what one of these students was told. */
  text: string;
  /** The first test that fails. */
  test: string;
  /** Their keys. */
  students: string[];
}

export interface ExercisePicture {
  exercise: string;
  title: string;
  passed: number;
  failed: number;
  missing: number;
  faults: number;
  /** The commonest first. */
  mistakes: CommonMistake[];
}

export interface ClassPicture {
  /** Students with no total, because of a fault, are left out of it and of the averages. */
  distribution: Band[];
  mean?: number;
  median?: number;
  exercises: ExercisePicture[];
}

/** Work with the same key failed in the same way. */
export interface Mistake {
  key: string;
  text: string;
  test: string;
}

export function mistakeIn({ report }: Pick<Work, "report">): Mistake | undefined {
  const first = firstFailure(report);
  if (report.verdict !== "fail" || !first) return undefined;
  const cause = first.cause && lessonOf(first.cause);
  // A file that could not be run has no fingerprint. Its problem, without the line, serves.
  const text = cause ?? (report.fingerprint ? first.message : (first.problem?.message ?? first.message));
  return {
    key: cause ?? report.fingerprint ?? text,
    text: first.private ? `In a private test: ${text}` : text,
    test: markedName(first),
  };
}

function exercisePicture(results: Results, id: string): ExercisePicture {
  const groups = new Map<string, CommonMistake>();
  for (const { student, work } of byName(results.students)) {
    const found = work[id] && mistakeIn(work[id]);
    if (!found) continue;
    const group = groups.get(found.key) ?? { text: found.text, test: found.test, students: [] };
    group.students.push(student.key);
    groups.set(found.key, group);
  }
  const count = (verdict?: string): number =>
    results.students.filter(({ work, waiting }) => !waiting && work[id]?.report.verdict === verdict).length;
  return {
    exercise: id,
    title: titleOf(results, id),
    passed: count("pass"),
    failed: count("fail"),
    missing: count(undefined),
    faults: count("fault"),
    mistakes: [...groups.values()].sort((a, b) => b.students.length - a.students.length),
  };
}

function meanOf(numbers: readonly number[]): number | undefined {
  return numbers.length > 0 ? rounded(numbers.reduce((sum, one) => sum + one) / numbers.length) : undefined;
}

export function bandText({ from, to }: Band): string {
  return `${from}–${to === 100 ? to : to - 1}%`;
}

export function tallyText({ passed, failed, missing, faults }: ExercisePicture): string {
  return `${passed} passed, ${failed} not yet, ${missing} missing${faults > 0 ? `, ${counted(faults, "fault")}` : ""}`;
}

export function classPicture(
  results: Results,
  marks: readonly Mark[] = results.students.map((result) => markOf(results.lab, result)),
): ClassPicture {
  const totals = marks.flatMap(({ total }) => total ?? []).sort((a, b) => a - b);
  const outOf = marks[0]?.outOf || 1;
  const bands = totals.map((total) =>
    Math.min(BANDS - 1, Math.floor(rounded((100 * total) / outOf) / BAND_WIDTH)),
  );
  const middle = (totals.length - 1) / 2;
  return {
    distribution: Array.from({ length: BANDS }, (_, band) => ({
      from: band * BAND_WIDTH,
      to: (band + 1) * BAND_WIDTH,
      count: bands.filter((one) => one === band).length,
    })),
    mean: meanOf(totals),
    median: meanOf(totals.slice(Math.floor(middle), Math.ceil(middle) + 1)),
    exercises: results.lab.exercises.map(({ id }) => exercisePicture(results, id)),
  };
}
