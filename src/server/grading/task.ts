import type { Catalogue } from "../../core/exercises/inline/privateTests.ts";
import type { LabPack } from "../../core/exercises/pack.ts";
import type { EvaluationSummary } from "../../core/grading/results.ts";
import type { Database } from "../db/tables.ts";
import type { Queue } from "./queue.ts";

/** Checks a file in a worker, with its types and style if `review`. It never rejects. */
export type CheckFile = (job: {
  pack: LabPack;
  source: string;
  review: boolean;
}) => Promise<EvaluationSummary>;

export interface Backend {
  db: Database;
  queue: Queue;
  /** With their private tests. */
  catalogue: Catalogue;
}

export interface GradingContext extends Backend {
  check: CheckFile;
}

/** A row that waits, as it was when it was read. */
export interface Waiting {
  /** How often a grader began on it, and died. */
  starts: number;
  setStarts(starts: number): Promise<unknown>;
  /** Does the checking, and gives what stores it. */
  check(): Promise<() => Promise<void>>;
  /** Stores a fault. */
  giveUp(reason: string): Promise<void>;
}
