import type { Report } from "../checks/report.ts";
import type { LabPack } from "../exercises/pack.ts";
import type { Lab } from "../labs/lab.ts";
import type { Arrival, Student, SubmittedSource } from "./submission.ts";

export const RESULTS_VERSION = 1;

/** The part of an `Evaluation` that a mark rests on, and that results store. */
export interface EvaluationSummary {
  report: Report;
  typeErrors: { line: number; message: string }[];
  style: { rule: string; line: number; message: string }[];
  /** TypeScript could not parse it, so an empty `style` is no sign of good style. */
  unread?: true;
}

/** Checks a file in one of the host's workers. It never rejects: trouble is a report of a fault. */
export type Evaluate = (pack: LabPack, source: string) => Promise<EvaluationSummary>;

export type Work = SubmittedSource & EvaluationSummary;

/** What the instructor entered. A regrade keeps it. */
export interface Manual {
  /** By exercise id, in place of the automatic points. */
  points: Record<string, number>;
  /** In place of the whole mark, late penalty included. */
  total?: number;
  comment: string;
}

export interface StudentResult {
  student: Student;
  arrival: Arrival;
  /** This student's own deadline, when they have an extension. */
  extendedTo?: string;
  /** By exercise id. Missing work has no entry. */
  work: Record<string, Work>;
  /** A server has the work, and has not graded it yet. Until then each report has the verdict "fault", so there is no mark. */
  waiting?: true;
  remarks: string[];
  manual: Manual;
}

/** A graded lab, as it is saved. It holds facts alone: every mark is worked out from them. */
export interface Results {
  format: "stepwise-results";
  version: typeof RESULTS_VERSION;
  /** The release of Stepwise that checked the work. */
  engine: string;
  lab: Lab;
  /** By exercise id. `private` says that private tests were counted. */
  exercises: Record<string, { title: string; hash: string; private?: true }>;
  students: StudentResult[];
  /** Files that belong to no student, each with the reason. */
  unplaced: string[];
}
