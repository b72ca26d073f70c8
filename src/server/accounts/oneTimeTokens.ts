import type { OneTimeToken } from "../../core/protocol/shapes.ts";
import { type Database, now, type Tables } from "../db/tables.ts";
import { hashOf, inDays, typedSecret } from "./secrets.ts";

export type TokenRow = Tables["passes"];
/** An invitation's account is the one that made it. The first instructor's has none. */
type Purpose = Pick<TokenRow, "kind"> & Partial<Pick<TokenRow, "class_id" | "account_id">>;

const LINK = { groups: 9, days: 7 };
/** A roster may be imported weeks before the term starts. */
export const SLIP = { groups: 4, days: 60 };

/** The secret, and the row that must be stored for it. */
export function newToken(purpose: Purpose, { groups, days } = LINK): { issued: OneTimeToken; row: TokenRow } {
  const issued = { token: typedSecret(groups), expiresAt: inDays(days) };
  const row = {
    class_id: null,
    account_id: null,
    ...purpose,
    token_hash: hashOf(issued.token),
    expires_at: issued.expiresAt,
  };
  return { issued, row };
}

export async function issueToken(db: Database, purpose: Purpose, form = LINK): Promise<OneTimeToken> {
  const { issued, row } = newToken(purpose, form);
  await db.deleteFrom("passes").where("expires_at", "<", now()).execute();
  await db.insertInto("passes").values(row).execute();
  return issued;
}

/** Undefined once there is an instructor. */
export async function firstToken(db: Database): Promise<OneTimeToken | undefined> {
  const instructor = await db
    .selectFrom("accounts")
    .select("id")
    .where("teaches", "=", 1)
    .limit(1)
    .executeTakeFirst();
  return instructor ? undefined : issueToken(db, { kind: "instructor" });
}

export function tokenLink(site: string, { token }: OneTimeToken): string {
  return `${site}classroom/#pass=${token}`;
}
