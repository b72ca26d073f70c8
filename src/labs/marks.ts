import type { Lab, LabExercise, LatePolicy } from "./lab.ts";
import type { Findings, Manual, StudentResult } from "./results.ts";
import { type Lateness, latenessOf } from "./time.ts";
import { counted } from "./words.ts";

/** Breaking this many different style rules loses the whole of an exercise's style share. */
const RULES_TO_LOSE_ALL = 4;

export interface Mark {
  /** By exercise id, with manual marks applied. Undefined for a fault. */
  points: Record<string, number | undefined>;
  /** The sum of the points. */
  earned: number;
  lateness: Lateness;
  /** The points lost for lateness. */
  penalty: number;
  /** Undefined while a fault has no manual mark, and for a student who is missing. */
  total: number | undefined;
  outOf: number;
}

const toHundredths = (points: number): number => Math.round(Number((points * 100).toPrecision(12))) / 100;

export function sumOfPoints(points: readonly (number | undefined)[]): number {
  return toHundredths(points.reduce<number>((sum, each) => sum + (each ?? 0), 0));
}

export function outOf({ exercises }: Pick<Lab, "exercises">): number {
  return sumOfPoints(exercises.map(({ points }) => points));
}

/** Missing work earns 0, and a fault has no mark. The score scales every share, so a tidy starter earns 0 too. */
export function exercisePoints(
  lab: Lab,
  exercise: LabExercise,
  findings: Findings | undefined,
): number | undefined {
  if (!findings) return 0;
  const { report, style, typeErrors, unread } = findings;
  if (report.verdict === "fault") return undefined;
  const rulesBroken = unread ? RULES_TO_LOSE_ALL : new Set(style.map(({ rule }) => rule)).size;
  const lost =
    lab.style * Math.min(1, rulesBroken / RULES_TO_LOSE_ALL) + (typeErrors.length > 0 ? lab.types : 0);
  return toHundredths(exercise.points * report.score * (1 - lost / 100));
}

function percentLost(policy: LatePolicy | undefined, days: number | undefined): number {
  if (!policy || days === undefined) return 0;
  return days > (policy.mostDays ?? Number.POSITIVE_INFINITY)
    ? 100
    : Math.min(100, days * policy.percentPerDay);
}

export function hasMarks({ points, total }: Manual): boolean {
  return total !== undefined || Object.keys(points).length > 0;
}

/** A classroom's student with no hand-in and no manual mark. Graded from files, they would have no row. */
export function isMissing({ arrival, manual }: StudentResult): boolean {
  return arrival.kind === "none" && !hasMarks(manual);
}

export function markOf(lab: Lab, result: StudentResult): Mark {
  const { work, manual, arrival, extendedTo } = result;
  const points = Object.fromEntries(
    lab.exercises.map((each) => [
      each.id,
      manual.points[each.id] ?? exercisePoints(lab, each, work[each.id]),
    ]),
  );
  const earned = sumOfPoints(Object.values(points));
  const lateness = latenessOf(lab, arrival, extendedTo);
  const penalty =
    manual.total === undefined ? toHundredths((earned * percentLost(lab.late, lateness.days)) / 100) : 0;
  const isUnmarked = isMissing(result) || Object.values(points).includes(undefined);
  const automatic = isUnmarked ? undefined : toHundredths(earned - penalty);
  return { points, earned, lateness, penalty, total: manual.total ?? automatic, outOf: outOf(lab) };
}

function howLate({ percentPerDay, mostDays, graceMinutes }: LatePolicy): (string | false)[] {
  return [
    graceMinutes > 0 &&
      `Work that comes within ${counted(graceMinutes, "minute")} of the deadline is on time.`,
    percentPerDay > 0 &&
      mostDays !== 0 &&
      `Late work loses ${percentPerDay}% of its mark for each day, or part of a day.`,
    mostDays === 0 && "Late work earns 0.",
    mostDays !== undefined &&
      mostDays > 0 &&
      `Work that is more than ${counted(mostDays, "day")} late earns 0.`,
  ];
}

/** How the marks are worked out, in sentences for students. */
export function howMarked(lab: Lab): string[] {
  return [
    `This lab is worth ${counted(outOf(lab), "point")}.`,
    "Each exercise earns its points in proportion to the tests that it passes, so hand in unfinished work too. A missing exercise earns 0.",
    lab.style > 0 &&
      `${lab.style}% of what an exercise earns is for style. Each style rule that it breaks costs a quarter of that, however often it is broken.`,
    lab.types > 0 && `${lab.types}% of what an exercise earns is for having no type errors.`,
    lab.style === 0 && lab.types === 0 && "Style advice and type errors do not change your mark.",
    ...(lab.late ? howLate(lab.late) : []),
    lab.due !== undefined &&
      "The time that counts is when your hand-in reaches your teacher, not when you make it.",
  ].filter((sentence) => sentence !== false);
}
