/** The live grid: how each student is getting on during a lab. A poll reads no source: only a few short columns for each cell. */

import { defined } from "../../core/base/defined.ts";
import type { Catalogue } from "../../core/exercises/inline/privateTests.ts";
import { draftIdOf } from "../../core/exercises/pack.ts";
import type { Lab } from "../../core/labs/lab.ts";
import { type Live, type LiveCell, STUCK_AFTER, type StudentWork } from "../../core/protocol/shapes.ts";
import { keyOf, placeOf, ROWS } from "../../core/work/table.ts";
import type { Assignment, Tables } from "../db/tables.ts";
import type { AttemptOutcome } from "../grading/attemptTask.ts";
import { labIn } from "../grading/storedLab.ts";
import type { Backend } from "../grading/task.ts";

const MOST_MISTAKES = 20;
const NAMES = new Intl.Collator("en", { numeric: true });

type Progress = Pick<Tables["attempts"], "sent_at" | "count" | "checked_count" | "best_count" | "best_at">;

type Sources = Pick<Backend, "db" | "catalogue">;

/** The exercises that each of a lab's drafts is for, by its key in a student's saved work. A design is before its game. */
function draftKeys(lab: Lab, catalogue: Catalogue): Map<string, string[]> {
  const keys = new Map<string, string[]>();
  for (const { id } of lab.exercises) {
    const pack = catalogue.get(id);
    const draftId = pack ? draftIdOf(pack) : id;
    const key = keyOf(ROWS.draft, placeOf(lab), draftId);
    const others = keys.get(key) ?? [];
    keys.set(key, draftId === id ? [...others, id] : [id, ...others]);
  }
  return keys;
}

const outcomeIn = (report: string | null): AttemptOutcome | undefined =>
  report ? JSON.parse(report) : undefined;
const isLongBefore = (now: string, then: string): boolean =>
  Date.parse(now) - Date.parse(then) >= STUCK_AFTER.minutes * 60_000;

export function checkedCell(attempt: Progress, outcome: AttemptOutcome | undefined, now: string): LiveCell {
  const activeAt = attempt.sent_at;
  if (!outcome && attempt.checked_count < attempt.count)
    return { state: "trying", tries: 0, activeAt, isWaiting: true };
  if (outcome?.verdict === "pass") return { state: "passed", tries: 0, activeAt };
  const tries = Math.max(0, attempt.checked_count - attempt.best_count);
  // A missing verdict is the server's doing, so it never makes a student stuck.
  const isStuck =
    outcome?.verdict === "fail" && (tries >= STUCK_AFTER.checks || isLongBefore(now, attempt.best_at));
  return {
    state: isStuck ? "stuck" : "trying",
    tries,
    activeAt,
    ...(outcome?.told && { mistake: outcome.told }),
  };
}

export function editedCell(checked: LiveCell | undefined, editedAt: string, now: string): LiveCell {
  if (checked) return editedAt > checked.activeAt ? { ...checked, activeAt: editedAt } : checked;
  return { state: isLongBefore(now, editedAt) ? "stuck" : "trying", tries: 0, activeAt: editedAt };
}

export async function liveGrid(
  { db, catalogue }: Sources,
  assignment: Assignment,
  now: string,
): Promise<Live> {
  const keys = draftKeys(labIn(assignment), catalogue);
  const ofClass = db.selectFrom("accounts").where("class_id", "=", assignment.class_id);
  const accounts = await ofClass.select(["id", "name"]).execute();
  const attempts = await db
    .selectFrom("attempts")
    .select([
      "account_id",
      "exercise",
      "sent_at",
      "count",
      "checked_count",
      "best_count",
      "best_at",
      "report",
    ])
    .where("assignment_id", "=", assignment.id)
    .where("exercise", "in", [...keys.values()].flat())
    .orderBy("account_id")
    .execute();
  const drafts = await db
    .selectFrom("records")
    .select(["account_id", "key", "stored_at"])
    .where("account_id", "in", ofClass.select("id"))
    .where("key", "in", [...keys.keys()])
    .execute();
  const handIns = await db
    .selectFrom("hand_ins")
    .select(({ fn }) => ["account_id", fn.max("received_at").as("at")])
    .where("assignment_id", "=", assignment.id)
    .where("set_aside", "=", 0)
    .groupBy("account_id")
    .execute();

  accounts.sort((a, b) => NAMES.compare(a.name, b.name));
  const students = new Map<string, Live["students"][number]>(
    accounts.map((one) => [one.id, { ...one, cells: {} }]),
  );
  const mistakes = new Map<string, Live["mistakes"][number]>();
  for (const { account_id, exercise, report, ...progress } of attempts) {
    const [student, outcome] = [students.get(account_id), outcomeIn(report)];
    if (!student) continue;
    student.cells[exercise] = checkedCell(progress, outcome, now);
    if (!outcome?.mistake) continue;
    const key = `${exercise} ${outcome.mistake.key}`;
    const group = mistakes.get(key) ?? { exercise, text: outcome.mistake.text, students: [] };
    group.students.push(account_id);
    mistakes.set(key, group);
  }
  for (const { account_id, key, stored_at } of drafts) {
    const [cells, exercises] = [students.get(account_id)?.cells, keys.get(key)];
    // An edit is work on the design until that passes, and then on the game.
    const exercise = exercises?.find((id) => cells?.[id]?.state !== "passed") ?? exercises?.at(-1);
    if (cells && exercise) cells[exercise] = editedCell(cells[exercise], stored_at, now);
  }
  const checkedAt = new Map(attempts.map((one) => [`${one.account_id} ${one.exercise}`, one.sent_at]));
  for (const { account_id, at } of handIns) {
    const student = students.get(account_id);
    if (!student) continue;
    student.handedInAt = at;
    // Whoever has handed in, and not pressed Check since, is not waiting for help.
    for (const [exercise, cell] of Object.entries(student.cells))
      if (cell.state === "stuck" && (checkedAt.get(`${account_id} ${exercise}`) ?? "") <= at)
        cell.state = "trying";
  }
  const commonestFirst = [...mistakes.values()].sort((a, b) => b.students.length - a.students.length);
  return { now, students: [...students.values()], mistakes: commonestFirst.slice(0, MOST_MISTAKES) };
}

/** For each exercise, the newer of the saved draft and the work at the latest Check. */
export async function draftsOf(
  { db, catalogue }: Sources,
  assignment: Assignment,
  student: string,
): Promise<StudentWork["drafts"]> {
  const keys = draftKeys(labIn(assignment), catalogue);
  const attempts = await db
    .selectFrom("attempts")
    .select(["exercise", "source", "sent_at", "report"])
    .where("assignment_id", "=", assignment.id)
    .where("account_id", "=", student)
    .where("exercise", "in", [...keys.values()].flat())
    .execute();
  const records = await db
    .selectFrom("records")
    .select(["key", "value", "stored_at"])
    .where("account_id", "=", student)
    .where("key", "in", [...keys.keys()])
    .execute();
  const drafts: StudentWork["drafts"] = {};
  for (const { exercise, source, sent_at, report } of attempts)
    drafts[exercise] = { source, at: sent_at, mistake: outcomeIn(report)?.told };
  for (const { key, value, stored_at } of records) {
    const source: unknown = JSON.parse(value)?.source;
    for (const exercise of defined(keys.get(key), "the draft's exercises")) {
      if (typeof source === "string" && stored_at > (drafts[exercise]?.at ?? ""))
        drafts[exercise] = { ...drafts[exercise], source, at: stored_at };
    }
  }
  return drafts;
}
