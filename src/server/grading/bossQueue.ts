import { CompiledQuery, sql } from "kysely";
import pLimit from "p-limit";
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

/** Processes take turns, since two that create the same queue at once can deadlock. */
function setUp(db: Database, boss: PgBoss): Promise<void> {
  return db.transaction().execute(async (transaction) => {
    await sql`select pg_advisory_xact_lock(hashtext('stepwise: set up the queue'))`.execute(transaction);
    await boss.start();
    await boss.createQueue(NAME, QUEUE);
  });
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
  const close = (): Promise<void> => boss.stop({ graceful: false });
  try {
    await setUp(db, boss);
  } catch (error) {
    // Its timers would keep the process alive.
    await close();
    throw error;
  }

  /**
   * pg-boss 10 cannot extend a job's time. So a job in hand is replaced by a copy that nobody can fetch until the
   * lease is over. The copy is new to the queue, and its higher priority keeps it ahead of the jobs that it was before.
   */
  function renew({ id, data, priority }: PgBoss.JobWithMetadata<Task>): Promise<void> {
    return db.transaction().execute(async (transaction) => {
      const db = through(transaction);
      await boss.deleteJob(NAME, id, { db });
      await boss.send(NAME, data, { db, id, priority: priority + 1, startAfter: SECONDS.lease });
    });
  }

  return {
    async add(transaction, tasks) {
      const jobs = tasks.map(({ task, priority }) => ({ name: NAME, data: task, priority }));
      if (jobs.length > 0) await boss.insert(jobs, { db: through(transaction) });
    },
    async take() {
      const [job] = await boss.fetch<Task>(NAME, { includeMetadata: true });
      if (!job) return undefined;
      // A renewal that landed after the release would bring the job back.
      const oneAtATime = pLimit(1);
      const heartbeat = setInterval(() => {
        if (oneAtATime.activeCount === 0) oneAtATime(renew, job).catch(report);
      }, SECONDS.beat * 1000);
      const release = (how: "deleteJob" | "fail") => (): Promise<void> => {
        clearInterval(heartbeat);
        return oneAtATime(() => boss[how](NAME, job.id));
      };
      return { task: job.data, done: release("deleteJob"), giveBack: release("fail") };
    },
    close,
  };
}
