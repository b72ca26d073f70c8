import { copyBackup } from "./db/backup.ts";
import type { Store } from "./db/store.ts";
import { openQueue } from "./grading/start.ts";
import { waitingTasks } from "./grading/waitingTasks.ts";
import { startNewEra } from "./work/eras.ts";

export async function restore(store: Store, draft: string, file: string): Promise<void> {
  const queue = await openQueue(store);
  await copyBackup(store, draft, file, async (db) => {
    await startNewEra(db);
    // A backup says which rows wait, but does not hold PostgreSQL's queue.
    await queue.add(db, await waitingTasks(db));
  }).finally(queue.close);
}
