/** The grading queue. A row itself says whether it needs grading: the queue only decides who takes it, and when. */
import type { Database } from "../db/tables.ts";

export interface HandInTask {
  kind: "hand-in";
  id: string;
}

export interface AttemptTask {
  kind: "attempt";
  assignment: string;
  account: string;
  exercise: string;
}

export type Task = HandInTask | AttemptTask;

export interface QueuedTask {
  task: Task;
  priority: number;
}

export interface Taken {
  task: Task;
  done(): Promise<void>;
  /** Puts it back, for any grader. */
  giveBack(): Promise<void>;
}

export interface Queue {
  /** Call it in the transaction that makes these rows need grading. */
  add(transaction: Database, tasks: readonly QueuedTask[]): Promise<void>;
  /** The task with the highest priority that nobody else has, and among equals the oldest. */
  take(): Promise<Taken | undefined>;
  close(): Promise<void>;
}

export const PRIORITY = { handIn: 2, attempt: 1 } as const;

/** After this many hand-ins in this time, a student's next ones go to the back, each further than the last. */
export const FLOOD = { handIns: 3, minutes: 5 } as const;

export function handInPriority(recentHandIns: number): number {
  return recentHandIns < FLOOD.handIns ? PRIORITY.handIn : -recentHandIns;
}
