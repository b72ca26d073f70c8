import { shortened } from "../../core/base/words.ts";
import { firstFailure, type Report, shareOf } from "../../core/checks/report.ts";
import { studentLab } from "../../core/exercises/inline/exercise.ts";
import { mistakeIn } from "../../core/grading/reports/classPicture.ts";
import type { Work } from "../../core/grading/results.ts";
import type { Database, Tables } from "../db/tables.ts";
import { type AttemptTask, PRIORITY } from "./queue.ts";
import { digest, labIn, packsOf } from "./storedLab.ts";
import type { GradingContext, Waiting } from "./task.ts";

type Attempt = Tables["attempts"];

/** What the live grid needs of a Check. It is read for every cell at every poll, so it is small. */
export interface AttemptOutcome {
  version: 1;
  verdict: Report["verdict"];
  /** What the student was told. */
  told?: string;
  /** Students with the same key failed in the same way. */
  mistake?: { key: string; text: string };
}

const LONGEST_MESSAGE = 400;

function outcomeOf(report: Report | undefined): AttemptOutcome {
  const mistake = report && mistakeIn({ report });
  if (!mistake) return { version: 1, verdict: report?.verdict ?? "fault" };
  const { message = "", cause = "" } = firstFailure(report) ?? {};
  return {
    version: 1,
    verdict: "fail",
    told: shortened(`${message}\n${cause}`.trim(), LONGEST_MESSAGE),
    mistake: { key: digest(mistake.key), text: shortened(mistake.text, LONGEST_MESSAGE) },
  };
}

/** The count of tries starts again when the score rises, at the first Check, and at the first after a pass. */
function progress(attempt: Attempt, report: Report | undefined): Partial<Attempt> {
  const { best_score, checked_count, count, sent_at } = attempt;
  if (!report || report.verdict === "fault") return {};
  const isNewStart = report.score > best_score || checked_count === 0 || best_score === 1;
  if (!isNewStart) return {};
  // Of several Checks in quick succession only the last is checked. Unless the score rose, all count as tries.
  const best_count = report.score > best_score ? count : checked_count + 1;
  return { best_score: report.score, best_count, best_at: sent_at };
}

/** The report that a Check would have given. */
function publicPart(report: Report): Report {
  const tests = report.tests.filter((test) => !test.private);
  if (tests.length === report.tests.length) return report;
  if (tests.every((test) => test.passed)) return { ...report, tests, verdict: "pass", score: 1 };
  // Work may score less than its tests earn, since its starter earns nothing, and that must hold here too.
  const earnedPart = report.score / (shareOf(report.tests) || 1);
  return { ...report, tests, score: shareOf(tests) * earnedPart };
}

/** A graded hand-in stands in for a Check, unless a later one has come. The count of tries starts again. */
export async function noteHandIn(
  db: Database,
  {
    assignment_id,
    account_id,
    received_at: at,
  }: Pick<Tables["hand_ins"], "assignment_id" | "account_id" | "received_at">,
  work: Record<string, Work>,
): Promise<void> {
  for (const [exercise, { source, report: whole }] of Object.entries(work)) {
    if (whole.verdict === "fault") continue;
    const report = publicPart(whole);
    const latest = {
      source,
      sent_at: at,
      report: JSON.stringify(outcomeOf(report)),
      best_score: report.score,
      best_at: at,
      starts: 0,
    };
    await db
      .insertInto("attempts")
      .values({ assignment_id, account_id, exercise, ...latest, count: 1, checked_count: 1, best_count: 1 })
      .onConflict((conflict) =>
        conflict
          .columns(["assignment_id", "account_id", "exercise"])
          .doUpdateSet(({ ref }) => ({
            ...latest,
            checked_count: ref("attempts.count"),
            best_count: ref("attempts.count"),
          }))
          .where("attempts.sent_at", "<=", at),
      )
      .execute();
  }
}

export async function waitingAttempt(
  context: GradingContext,
  task: AttemptTask,
): Promise<Waiting | undefined> {
  const { db, queue, catalogue, check } = context;
  const key = { assignment_id: task.assignment, account_id: task.account, exercise: task.exercise };
  const row = await db
    .selectFrom("attempts")
    .innerJoin("assignments", "assignments.id", "attempts.assignment_id")
    .selectAll("attempts")
    .select("lab_file")
    .where((where) => where.and(key))
    .whereRef("checked_count", "<", "count")
    .executeTakeFirst();
  if (!row) return undefined;
  const { count, source, starts } = row;

  const store = (report?: Report): Promise<void> =>
    db.transaction().execute(async (transaction) => {
      const now = await transaction
        .updateTable("attempts")
        .set({
          ...progress(row, report),
          report: JSON.stringify(outcomeOf(report)),
          checked_count: count,
          starts: 0,
        })
        .where((where) => where.and(key))
        .where("checked_count", "<", count)
        // A row with a lower count was made afresh meanwhile, when a hand-in was moved or set aside.
        .where("count", ">=", count)
        .returning("count")
        .executeTakeFirst();
      // A Check that came meanwhile found the row waiting, and so added no task.
      if (now && now.count > count) await queue.add(transaction, [{ task, priority: PRIORITY.attempt }]);
    });

  return {
    starts,
    setStarts: (starts) =>
      db
        .updateTable("attempts")
        .set({ starts })
        .where((where) => where.and(key))
        .execute(),
    async check() {
      const pack = packsOf(studentLab(labIn(row)), catalogue).find(({ id }) => id === task.exercise);
      const evaluation =
        pack && (await check({ pack: { ...pack, privateChecks: undefined }, source, review: false }));
      return () => store(evaluation?.report);
    },
    giveUp: () => store(),
  };
}
