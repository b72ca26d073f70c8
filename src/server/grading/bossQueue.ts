import { CompiledQuery, sql } from "kysely";
import PgBoss from "pg-boss";
import type { Database } from "../db/tables.ts";
import type { Queue, Task } from "./queue.ts";

const NAME = "grading";
/** A grader renews its jobs at each beat. A job that has gone this long without is given to another. */
const SECONDS = { beat: 2, lease: 10 };
const QUEUE = {
  name: NAME,
  expireInSeconds: SECONDS.lease,
  // pg-boss must never drop a job. The graders decide when to give up, and then record a fault.
  retryLimit: 1_000_000,
  retentionMinutes: 10 * 365 * 24 * 60,
};

function through(db: Database): PgBoss.Db {
  return { executeSql: (text, values) => db.executeQuery(CompiledQuery.raw(text, values)) };
}

/** PostgreSQL's queue, which any number of processes share. */
export async function bossQueue(db: Database, url: string, report: (error: unknown) => void): Promise<Queue> {
  const boss = new PgBoss({
    connectionString: url,
    max: 2,
    schedule: false,
    maintenanceIntervalSeconds: SECONDS.beat,
  });
  boss.on("error", report);
  await boss.start();
  await boss.createQueue(NAME, QUEUE);

  const held = new Set<string>();
  // This version of pg-boss has no heartbeat of its own, and counts a lease from `started_on`.
  const heartbeat = setInterval(() => {
    if (held.size === 0) return;
    sql`update pgboss.job set started_on = now() where name = ${NAME} and state = 'active' and id = any(${[...held]})`
      .execute(db)
      .catch(report);
  }, SECONDS.beat * 1000);

  return {
    async add(transaction, tasks) {
      const jobs = tasks.map(({ task, priority }) => ({ name: NAME, data: task, priority }));
      if (jobs.length > 0) await boss.insert(jobs, { db: through(transaction) });
    },
    async take() {
      const [job] = await boss.fetch<Task>(NAME);
      if (!job) return undefined;
      held.add(job.id);
      return {
        task: job.data,
        async done() {
          held.delete(job.id);
          await boss.deleteJob(NAME, job.id);
        },
        async giveBack() {
          held.delete(job.id);
          await boss.fail(NAME, job.id);
        },
      };
    },
    async close() {
      clearInterval(heartbeat);
      await boss.stop({ graceful: false });
    },
  };
}
