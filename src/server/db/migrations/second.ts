/** Gives each manual mark its context, and lets hand-ins be moved, set aside and known by their code. */
import { type Kysely, sql } from "kysely";
import { contextOf, marksIn, withContexts, withMark } from "../../../core/grading/manualMarks.ts";
import type { Manual, Results } from "../../../core/grading/results.ts";
import type { HandIn } from "../../../core/labs/handIn.ts";
import type { Lab } from "../../../core/labs/lab.ts";
import { ANY_EXERCISE, readLab } from "../../../core/labs/labFile.ts";
import { workDigests } from "../workDigests.ts";

type Text<Column extends string> = Record<Column, string>;

/** The columns that this migration uses, whatever later ones make of them. */
type Database = Kysely<{
  assignments: Text<"id" | "lab_id" | "lab_file" | "first_released_at"> & {
    released: number;
    before_regrade: string | null;
  };
  hand_ins: Text<"id" | "account_id" | "sent_by" | "retry_key" | "work" | "digests">;
  markings: Text<
    "assignment_id" | "account_id" | "manual" | "marked_hand_in_id" | "extended_to" | "extensions"
  >;
}>;

const ROWS_AT_ONCE = 50;

const NEW_COLUMNS = [
  "alter table assignments add column first_released_at text",
  "alter table assignments add column regraded_at text",
  "alter table hand_ins add column sent_by text not null default ''",
  "alter table hand_ins add column set_aside integer not null default 0",
  "alter table hand_ins add column digests text not null default '{}'",
  "alter table markings add column extensions text not null default '[]'",
];
const AFTERWARDS = [
  "create index hand_ins_by_sender on hand_ins (assignment_id, sent_by, account_id, set_aside, id)",
  "alter table markings drop column marked_hand_in_id",
];

async function fillHandIns(db: Database): Promise<void> {
  let last = "";
  while (true) {
    const rows = await db
      .selectFrom("hand_ins")
      .select(["id", "account_id", "retry_key", "work"])
      .where("id", ">", last)
      .orderBy("id")
      .limit(ROWS_AT_ONCE)
      .execute();
    if (rows.length === 0) return;
    for (const { id, account_id, retry_key, work } of rows) {
      const digests = JSON.stringify(workDigests(JSON.parse(work)));
      await db
        .updateTable("hand_ins")
        .set({ digests, sent_by: account_id, retry_key: `${account_id} ${retry_key}` })
        .where("id", "=", id)
        .execute();
      last = id;
    }
  }
}

/** A mark that was already there at the last regrade was given under the lab from before it. */
function inContext(
  row: { manual: Manual; work: HandIn["work"] },
  lab: Lab,
  before: { lab: Lab; manual: Manual } | undefined,
): Manual {
  let { manual } = row;
  for (const [box, points] of marksIn(row.manual)) {
    const isOld = before && marksIn(before.manual).get(box) === points && contextOf(before.lab, row, box);
    const alone = withMark({ points: {}, comment: "" }, box, points);
    const { givenFor } = withContexts(isOld ? before.lab : lab, { ...row, manual: alone });
    manual = withMark(manual, box, points, givenFor?.[box]);
  }
  return manual;
}

async function fillContexts(db: Database, assignment: string): Promise<void> {
  const rows = await db
    .selectFrom("markings")
    .leftJoin("hand_ins", "hand_ins.id", "markings.marked_hand_in_id")
    .select(["markings.account_id", "manual", "work"])
    .where("markings.assignment_id", "=", assignment)
    .where("manual", "is not", null)
    .execute();
  if (rows.length === 0) return;
  const { lab_id, lab_file, before_regrade } = await db
    .selectFrom("assignments")
    .select(["lab_id", "lab_file", "before_regrade"])
    .where("id", "=", assignment)
    .executeTakeFirstOrThrow();
  const lab = readLab(lab_file, `The assigned lab ${lab_id}`, ANY_EXERCISE);
  const saved: Pick<Results, "lab" | "students"> | undefined = before_regrade
    ? JSON.parse(before_regrade)
    : undefined;
  const before = new Map(
    saved?.students.map(({ student, manual }) => [student.key, { lab: saved.lab, manual }]),
  );
  for (const { account_id, manual, work } of rows) {
    const row = { manual: JSON.parse(manual), work: JSON.parse(work ?? "{}") };
    await db
      .updateTable("markings")
      .set({ manual: JSON.stringify(inContext(row, lab, before.get(account_id))) })
      .where((where) => where.and({ assignment_id: assignment, account_id }))
      .execute();
  }
}

export async function up(db: Database): Promise<void> {
  for (const statement of NEW_COLUMNS) await sql.raw(statement).execute(db);
  await fillHandIns(db);
  for (const { id } of await db.selectFrom("assignments").select("id").execute()) await fillContexts(db, id);
  await db
    .updateTable("markings")
    .set({ extensions: sql`'[{"at":"' || extended_to || '"}]'` })
    .where("extended_to", "is not", null)
    .execute();
  // Nothing says when these were released, so only the hand-ins that are still to come can be known to be later.
  await db
    .updateTable("assignments")
    .set({ first_released_at: new Date().toISOString() })
    .where("released", "=", 1)
    .execute();
  for (const statement of AFTERWARDS) await sql.raw(statement).execute(db);
}
