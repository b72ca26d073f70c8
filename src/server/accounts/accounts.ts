import { randomUUID } from "node:crypto";
import type { Account } from "../../core/protocol/shapes.ts";
import { type Database, now } from "../db/tables.ts";
import type { AccountRow } from "../http/route.ts";
import { loginOf } from "./fields.ts";

/** A row that is not yet stored. Staff have no class. */
export function newAccount(classId: string | null, name: string, more: Partial<AccountRow> = {}): AccountRow {
  return {
    id: randomUUID(),
    class_id: classId,
    name,
    login: loginOf(classId, name),
    password_hash: null,
    teaches: 0,
    lms_id: null,
    work_revision: 0,
    created_at: now(),
    ...more,
  };
}

/** False when the name is taken. */
export async function addAccount(db: Database, account: AccountRow): Promise<boolean> {
  const { numInsertedOrUpdatedRows } = await db
    .insertInto("accounts")
    .values(account)
    .onConflict((conflict) => conflict.column("login").doNothing())
    .executeTakeFirstOrThrow();
  return Boolean(numInsertedOrUpdatedRows);
}

export function accountNamed(
  db: Database,
  classId: string | null,
  name: string,
): Promise<AccountRow | undefined> {
  return db.selectFrom("accounts").selectAll().where("login", "=", loginOf(classId, name)).executeTakeFirst();
}

export async function describeAccount(
  db: Database,
  { id, name, class_id, teaches }: AccountRow,
): Promise<Account> {
  if (class_id !== null) {
    const classRow = await db
      .selectFrom("classes")
      .select(["id", "name", "code"])
      .where("id", "=", class_id)
      .executeTakeFirstOrThrow();
    return { kind: "student", id, name, class: classRow };
  }
  const classes = await db
    .selectFrom("staff")
    .innerJoin("classes", "classes.id", "staff.class_id")
    .select(["id", "name", "role"])
    .where("account_id", "=", id)
    .orderBy("created_at", "desc")
    .execute();
  return { kind: "staff", id, name, teaches: teaches === 1, classes };
}
