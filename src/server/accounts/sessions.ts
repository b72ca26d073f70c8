import { randomBytes } from "node:crypto";
import type { Context } from "hono";
import { ACCOUNT_HEADER } from "../../core/protocol/accountHeader.ts";
import { type Database, now } from "../db/tables.ts";
import type { AccountRow, Services } from "../http/route.ts";
import { cookie } from "./cookies.ts";
import { hashOf, inDays } from "./secrets.ts";

const SESSION_DAYS = 30;

export async function signedIn(services: Services, http: Context): Promise<AccountRow | undefined> {
  const token = cookie(services, http, "session").value;
  if (!token) return undefined;
  const account = await services.db
    .selectFrom("sessions")
    .innerJoin("accounts", "accounts.id", "sessions.account_id")
    .selectAll("accounts")
    .where("token_hash", "=", hashOf(token))
    .where("expires_at", ">", now())
    .executeTakeFirst();
  // Tabs share a cookie, so a page may still be acting for the person who was signed in before.
  const expected = http.req.header(ACCOUNT_HEADER);
  return expected === undefined || expected === account?.id ? account : undefined;
}

/** Gives the new session's token. */
export async function addSession(db: Database, accountId: string): Promise<string> {
  const token = randomBytes(32).toString("base64url");
  await db
    .deleteFrom("sessions")
    .where("account_id", "=", accountId)
    .where("expires_at", "<", now())
    .execute();
  await db
    .insertInto("sessions")
    .values({ token_hash: hashOf(token), account_id: accountId, expires_at: inDays(SESSION_DAYS) })
    .execute();
  return token;
}

/** Ends the session that this browser had, if any, and gives it `token` in its place. */
export async function replaceSession(services: Services, http: Context, token?: string): Promise<void> {
  const session = cookie(services, http, "session");
  if (session.value)
    await services.db.deleteFrom("sessions").where("token_hash", "=", hashOf(session.value)).execute();
  session.set(token ?? "", token ? undefined : 0);
}

/** Also ends the account's sessions, and the one-time tokens that it has been given or has made. Call it in a transaction. */
export async function setPassword(db: Database, accountId: string, hash: string | null): Promise<void> {
  await db.updateTable("accounts").set({ password_hash: hash }).where("id", "=", accountId).execute();
  await db.deleteFrom("sessions").where("account_id", "=", accountId).execute();
  await db.deleteFrom("passes").where("account_id", "=", accountId).execute();
}
