import { WORK_LIMITS } from "../../core/work/ledger.ts";
import { historyKeyOf, mergeWork } from "../../core/work/merge.ts";
import type { Held, WorkRecord } from "../../core/work/record.ts";
import type { Database } from "../db/tables.ts";
import { notFound, Refused } from "../http/refusal.ts";

/** All that was stored after `since`, and the keys in `also`, however old. */
export async function recordsSince(
  db: Database,
  account: string,
  since: number,
  also: string[],
): Promise<WorkRecord[]> {
  const rows = await db
    .selectFrom("records")
    .select(["key", "value", "revision"])
    .where("account_id", "=", account)
    .where((row) =>
      row.or([row("revision", ">", since), ...(also.length > 0 ? [row("key", "in", also)] : [])]),
    )
    .execute();
  return rows.map((row) => ({ ...row, value: JSON.parse(row.value) }));
}

async function heldFor(db: Database, account: string, changes: WorkRecord[]): Promise<Map<string, Held>> {
  const keys = changes.flatMap(({ key }) => [key, historyKeyOf(key) ?? key]);
  const rows = await db
    .selectFrom("records")
    .selectAll()
    .where("account_id", "=", account)
    .where("key", "in", keys)
    .execute();
  return new Map(
    rows.map(({ key, value, revision, stored_at }) => [
      key,
      { value: JSON.parse(value), revision, at: Date.parse(stored_at) },
    ]),
  );
}

async function requireRoom(db: Database, account: string): Promise<void> {
  const { keys, characters } = await db
    .selectFrom("records")
    .select(({ fn }) => [fn.countAll().as("keys"), fn.sum(fn("length", ["value"])).as("characters")])
    .where("account_id", "=", account)
    .executeTakeFirstOrThrow();
  const { accountKeys, accountCharacters } = WORK_LIMITS;
  if (Number(keys) <= accountKeys && Number(characters) <= accountCharacters) return;
  throw new Refused(
    413,
    `Your account is full: it holds ${accountCharacters} characters in ${accountKeys} pieces at most. Nothing was stored.`,
  );
}

/** Stores all of the changes or none. Gives the account's revision. */
export function storeChanges(
  database: Database,
  account: string,
  changes: WorkRecord[],
  sendersClock: number,
): Promise<number> {
  const clocks = { sender: sendersClock, holder: Date.now() };
  return database.transaction().execute(async (db) => {
    // The update also locks the account's row, so its other requests wait, on any server.
    const { work_revision: revision } =
      (await db
        .updateTable("accounts")
        .set((row) => ({ work_revision: row("work_revision", "+", 1) }))
        .where("id", "=", account)
        .returning("work_revision")
        .executeTakeFirst()) ?? notFound("account");

    const merged = mergeWork(await heldFor(db, account, changes), changes, clocks);
    if (merged.size === 0) return revision;
    const rows = [...merged].map(([key, { value, at }]) => ({
      account_id: account,
      key,
      revision,
      value: JSON.stringify(value),
      stored_at: new Date(at).toISOString(),
    }));
    await db
      .insertInto("records")
      .values(rows)
      .onConflict((conflict) =>
        conflict.columns(["account_id", "key"]).doUpdateSet(({ ref }) => ({
          revision,
          value: ref("excluded.value"),
          stored_at: ref("excluded.stored_at"),
        })),
      )
      .execute();
    await requireRoom(db, account);
    return revision;
  });
}
