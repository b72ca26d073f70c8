import type { Pass } from "../../core/protocol/shapes.ts";
import { type Database, now, type Tables } from "../db/tables.ts";
import { hashOf, inDays, typedSecret } from "./secrets.ts";

export type PassRow = Tables["passes"];
/** An invitation's account is the one that made it. The first instructor's has none. */
type Purpose = Pick<PassRow, "kind"> & Partial<Pick<PassRow, "class_id" | "account_id">>;

const LINK = { groups: 9, days: 7 };
/** A roster may be imported weeks before the term starts. */
export const SLIP = { groups: 4, days: 60 };

/** The secret, and the row that must be stored for it. */
export function newPass(purpose: Purpose, { groups, days } = LINK): { pass: Pass; row: PassRow } {
  const pass = { token: typedSecret(groups), expiresAt: inDays(days) };
  const row = {
    class_id: null,
    account_id: null,
    ...purpose,
    token_hash: hashOf(pass.token),
    expires_at: pass.expiresAt,
  };
  return { pass, row };
}

export async function issuePass(db: Database, purpose: Purpose, form = LINK): Promise<Pass> {
  const { pass, row } = newPass(purpose, form);
  await db.deleteFrom("passes").where("expires_at", "<", now()).execute();
  await db.insertInto("passes").values(row).execute();
  return pass;
}

/** Undefined once there is an instructor. */
export async function firstPass(db: Database): Promise<Pass | undefined> {
  const instructor = await db
    .selectFrom("accounts")
    .select("id")
    .where("teaches", "=", 1)
    .limit(1)
    .executeTakeFirst();
  return instructor ? undefined : issuePass(db, { kind: "instructor" });
}

export function passLink(site: string, { token }: Pass): string {
  return `${site}classroom/#pass=${token}`;
}
