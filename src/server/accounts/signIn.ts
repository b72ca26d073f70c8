import { createHmac } from "node:crypto";
import type { Context } from "hono";
import { defined } from "../../core/base/defined.ts";
import type { Account } from "../../core/protocol/shapes.ts";
import type { Database } from "../db/tables.ts";
import { Refused } from "../http/refusal.ts";
import type { AccountRow, Services } from "../http/route.ts";
import { describeAccount } from "./accounts.ts";
import { cookie } from "./cookies.ts";
import { isPassword } from "./passwords.ts";
import { hashOf } from "./secrets.ts";
import { addSession, replaceSession } from "./sessions.ts";

type Visit = Services & { http: Context };

const YEAR_SECONDS = 365 * 24 * 60 * 60;

/** Shows that a browser has signed in with this password before. It admits nobody. */
function deviceProof({ id, password_hash }: AccountRow): string {
  return createHmac("sha256", defined(password_hash, "a password")).update(id).digest("base64url");
}

/**
 * Anyone can lock a name out with wrong passwords. So each password has its own count, and a reset ends the lock-out.
 * Staff also have a separate count in browsers where they have signed in before.
 */
export async function tryPassword(visit: Visit, account: AccountRow, password: string): Promise<boolean> {
  if (account.password_hash === null) return false;
  const isKnown = hashOf(cookie(visit, visit.http, "device").value ?? "") === hashOf(deviceProof(account));
  const key = hashOf(`${account.id} ${account.password_hash} ${isKnown}`);
  await visit.passwordTries.spend(key);
  const isRight = await isPassword(password, account.password_hash);
  if (isRight) await visit.passwordTries.forgive(key);
  return isRight;
}

/** Hashing is slow, and a reset may have come meanwhile. In a transaction, this also makes a later one wait. */
export async function requireSamePassword(db: Database, { id, password_hash }: AccountRow): Promise<void> {
  const { numUpdatedRows } = await db
    .updateTable("accounts")
    .set({ password_hash })
    .where("id", "=", id)
    .where("password_hash", "=", password_hash)
    .executeTakeFirstOrThrow();
  if (!numUpdatedRows)
    throw new Refused(403, "This account's password has just been changed. Sign in again.");
}

export async function signIn(visit: Visit, account: AccountRow): Promise<Account> {
  const token = await visit.db.transaction().execute(async (db) => {
    await requireSamePassword(db, account);
    return addSession(db, account.id);
  });
  await replaceSession(visit, visit.http, token);
  // A student's computer may be shared, so it gets no lasting cookie.
  if (account.class_id === null) cookie(visit, visit.http, "device").set(deviceProof(account), YEAR_SECONDS);
  return describeAccount(visit.db, account);
}
