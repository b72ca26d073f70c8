import type { Database } from "../db/tables.ts";
import type { Queue } from "./queue.ts";
import { waitingTasks } from "./waitingTasks.ts";

/** SQLite's queue: the waiting rows themselves. One process has the file, so it alone knows what is taken. */
export function tableQueue(db: Database): Queue {
  const taken = new Set<string>();

  return {
    add: async () => {},
    async take() {
      const waiting = await waitingTasks(db, taken.size + 1);
      const task = waiting.find((one) => !taken.has(JSON.stringify(one.task)))?.task;
      if (!task) return undefined;
      taken.add(JSON.stringify(task));
      const release = async (): Promise<void> => void taken.delete(JSON.stringify(task));
      return { task, done: release, giveBack: release };
    },
    close: async () => {},
  };
}
