import { InputError } from "../../core/base/inputError.ts";
import { messageOf } from "../../core/base/messageOf.ts";
import type { Catalogue } from "../../core/exercises/inline/privateTests.ts";
import { setUpFailure } from "../db/failures.ts";
import type { Store } from "../db/store.ts";
import { startGraders } from "./graders.ts";
import type { Queue } from "./queue.ts";
import { tableQueue } from "./tableQueue.ts";
import type { CheckFile } from "./task.ts";

export interface GradingSettings {
  catalogue: Catalogue;
  check: CheckFile;
  /** How many tasks are in hand at once. With 0, the queue is only added to. */
  workers: number;
}

/** Logs the message alone, since a database's error also carries the row's private data. */
function report(error: unknown): void {
  console.error(`Grading will be tried again: ${messageOf(error)}`);
}

export async function openQueue({ db, location, postgres }: Store): Promise<Queue> {
  if (!postgres) return tableQueue(db);
  const { bossQueue } = await import("./bossQueue.ts");
  return bossQueue(db, postgres.url, report).catch((error: unknown) => {
    throw new InputError(`${location}: The grading queue could not be set up: ${setUpFailure(error)}`);
  });
}

export async function startGrading(
  store: Store,
  { catalogue, check, workers }: GradingSettings,
): Promise<{ queue: Queue; stop(): Promise<void> }> {
  const { db } = store;
  const queue = await openQueue(store);
  const stopGraders =
    workers > 0 ? startGraders({ db, queue, catalogue, check }, workers, report) : undefined;
  return {
    queue,
    async stop() {
      await stopGraders?.();
      await queue.close();
    },
  };
}
