import type { Database } from "../db/tables.ts";
import { PRIORITY, type Queue, type Task } from "./queue.ts";

/** SQLite's queue: the waiting rows themselves. One process has the file, so it alone knows what is taken. */
export function tableQueue(db: Database): Queue {
  const taken = new Set<string>();

  async function candidates(): Promise<Task[]> {
    const handIns = await db
      .selectFrom("hand_ins")
      .select(["id", "priority"])
      .whereRef("graded_round", "<", "round")
      .orderBy("priority", "desc")
      .orderBy("received_at")
      .limit(taken.size + 1)
      .execute();
    const attempts = await db
      .selectFrom("attempts")
      .select(["assignment_id as assignment", "account_id as account", "exercise"])
      .whereRef("checked_count", "<", "count")
      .orderBy("sent_at")
      .limit(taken.size + 1)
      .execute();
    return [
      ...handIns.map(({ id, priority }) => ({ task: { kind: "hand-in", id } as const, priority })),
      ...attempts.map((key) => ({ task: { kind: "attempt", ...key } as const, priority: PRIORITY.attempt })),
    ]
      .sort((a, b) => b.priority - a.priority)
      .map(({ task }) => task);
  }

  return {
    add: async () => {},
    async take() {
      const task = (await candidates()).find((one) => !taken.has(JSON.stringify(one)));
      if (!task) return undefined;
      taken.add(JSON.stringify(task));
      const release = async (): Promise<void> => void taken.delete(JSON.stringify(task));
      return { task, done: release, giveBack: release };
    },
    close: async () => {},
  };
}
