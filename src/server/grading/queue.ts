/** What waits for a grader. A row says that it waits, and the queue only says who takes it, and when. */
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

export interface Taken {
  task: Task;
  done(): Promise<void>;
  /** Puts it back, for any grader. */
  giveBack(): Promise<void>;
}

export interface Queue {
  /** For rows that begin to wait, in the transaction that makes them so. */
  add(transaction: Database, tasks: readonly { task: Task; priority: number }[]): Promise<void>;
  /** The task with the highest priority that nobody else has, and among equals the oldest. */
  take(): Promise<Taken | undefined>;
  close(): Promise<void>;
}

export const PRIORITY = { handIn: 2, attempt: 1 } as const;

/** A student's hand-ins beyond this many in this time go behind everything else, each further than the last. */
export const FLOOD = { handIns: 3, minutes: 5 } as const;

export function handInPriority(recentHandIns: number): number {
  return recentHandIns < FLOOD.handIns ? PRIORITY.handIn : -recentHandIns;
}
