import type { z } from "zod";
import type { Report } from "../checks/report.ts";
import type { LabPack } from "../exercises/pack.ts";
import type { resultsSchema } from "./resultsSchema.ts";
import type { SubmittedSource } from "./submission.ts";

export const RESULTS_VERSION = 2;

/** The part of an `Evaluation` that a mark rests on, and that results store. */
export interface EvaluationSummary {
  report: Report;
  typeErrors: { line: number; message: string }[];
  style: { rule: string; line: number; message: string }[];
  /** TypeScript could not parse it, so an empty `style` is no sign of good style. */
  unread?: true;
  /** What was not checked, because the file passed a limit. Those shares of its points are not earned. */
  skipped?: Skipped;
}

/** Style rests on types, so it is skipped whenever they are. */
export type Skipped = "style" | "types and style";

/** Checks a file in one of the host's workers. It never rejects: trouble is a report of a fault. */
export type Evaluate = (pack: LabPack, source: string) => Promise<EvaluationSummary>;

export type Work = SubmittedSource & EvaluationSummary;

/** A graded lab, as it is saved. It holds facts alone: every mark is worked out from them. */
export type Results = z.output<typeof resultsSchema>;
export type HandMatches = NonNullable<Results["matches"]>;
export type StudentResult = Results["students"][number];
/** What the instructor entered. A regrade keeps it. */
export type Manual = StudentResult["manual"];
export type MarkContext = NonNullable<Manual["givenFor"]>[string];
/** What a student handed in at one time. */
export type Attempt = NonNullable<StudentResult["attempts"]>[number];

/** Nothing entered. Each is a new object. */
export function noManual(): Manual {
  return { points: {}, comment: "" };
}

/** The class, and then the rows that were removed from it. */
export function allRows({ students, removed }: Pick<Results, "students" | "removed">): StudentResult[] {
  return [...students, ...removed];
}
