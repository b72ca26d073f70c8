import type { Lab, LabExercise, LatePolicy } from "../labs/lab.ts";
import { outOf, sumOfPoints, toHundredths } from "../labs/points.ts";
import { type Lateness, latenessOf } from "./lateness.ts";
import { type Question, questionsOn } from "./manualMarks.ts";
import type { EvaluationSummary, Manual, StudentResult } from "./results.ts";

/** Breaking this many different style rules loses the whole of an exercise's style share. */
const RULES_TO_LOSE_ALL = 4;

export interface Mark {
  /** By exercise id, with manual marks applied. Undefined for a fault, or a mark that is in question. */
  points: Record<string, number | undefined>;
  /** The sum of the points. */
  earned: number;
  lateness: Lateness;
  /** The points lost for lateness. */
  penalty: number;
  total: number | undefined;
  /** Why there is no total, or else no points for an exercise, in the words that are shown in its place. */
  lack?: "no mark" | "to confirm" | "waiting" | "fault";
  /** While there are any, there is no total. */
  questions: Question[];
  outOf: number;
}

/** Missing work earns 0, and a fault has no mark. The score scales every share, so a tidy starter earns 0 too. */
export function exercisePoints(
  lab: Lab,
  exercise: LabExercise,
  evaluation: EvaluationSummary | undefined,
): number | undefined {
  if (!evaluation) return 0;
  const { report, style, typeErrors, unread, skipped } = evaluation;
  if (report.verdict === "fault") return undefined;
  const rulesBroken = unread || skipped ? RULES_TO_LOSE_ALL : new Set(style.map(({ rule }) => rule)).size;
  const losesTypes = typeErrors.length > 0 || skipped === "types and style";
  const lost = lab.style * Math.min(1, rulesBroken / RULES_TO_LOSE_ALL) + (losesTypes ? lab.types : 0);
  const points = toHundredths(exercise.points * report.score * (1 - lost / 100));
  // Rounding must never give full marks to work that fails.
  return report.verdict === "pass"
    ? points
    : Math.min(points, toHundredths(Math.max(0, exercise.points - 0.01)));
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

/** A classroom's student with no hand-in and no manual mark. In a grading from files, such a student has no row. */
export function isMissing({ arrival, manual }: StudentResult): boolean {
  return arrival.kind === "none" && !hasMarks(manual);
}

function lackOf(result: StudentResult, questions: readonly Question[], points: Mark["points"]): Mark["lack"] {
  if (isMissing(result)) return "no mark";
  if (questions.length > 0) return "to confirm";
  if (!Object.values(points).includes(undefined)) return undefined;
  return result.waiting ? "waiting" : "fault";
}

export function markOf(lab: Lab, result: StudentResult): Mark {
  const { work, manual, arrival, extendedTo } = result;
  const questions = questionsOn(lab, result);
  const points = Object.fromEntries(
    lab.exercises.map((each) => [
      each.id,
      questions.some(({ box }) => box === each.id)
        ? undefined
        : (manual.points[each.id] ?? exercisePoints(lab, each, work[each.id])),
    ]),
  );
  const earned = sumOfPoints(Object.values(points));
  const lateness = latenessOf(lab, arrival, extendedTo);
  const penalty =
    manual.total === undefined ? toHundredths((earned * percentLost(lab.late, lateness.days)) / 100) : 0;
  const lack = lackOf(result, questions, points);
  const automatic = lack ? undefined : toHundredths(earned - penalty);
  const total = questions.length > 0 ? undefined : (manual.total ?? automatic);
  return { points, earned, lateness, penalty, total, lack, questions, outOf: outOf(lab) };
}
