import { z } from "zod";
import { sizeOf, WORK_KEY, WORK_LIMITS } from "../../core/work/ledger.ts";
import { Refused } from "../http/refusal.ts";
import { type Route, route } from "../http/route.ts";
import { isFromBeforeRestore } from "./eras.ts";
import { recordsSince, storeChanges } from "./records.ts";

const { keyCharacters, requestKeys, requestCharacters } = WORK_LIMITS;
/** UTF-8 takes up to three bytes for each of a string's characters. */
const MOST_BYTES = 3 * (requestCharacters + requestKeys * (keyCharacters + 100));

const revision = z
  .int()
  .min(0)
  .max(2 ** 31 - 1);
const change = z.object({
  key: z.string().max(keyCharacters).regex(WORK_KEY, "That is not a key of saved work."),
  value: z.unknown().refine((value) => value !== undefined && value !== null, "A change needs a value."),
  revision,
});
const body = z.object({
  account: z.string(),
  since: revision,
  now: z.number().optional(),
  changes: z
    .array(change)
    .max(requestKeys)
    .refine((all) => new Set(all.map(({ key }) => key)).size === all.length, "A key is given twice."),
});

const looking = z.object({ account: z.string().regex(/^[\w-]{1,100}$/), since: revision });

export const workRoutes: Route[] = [
  route("POST work/look", { access: "anyone", body: looking }, async ({ db, body }) => {
    const row = await db
      .selectFrom("accounts")
      .select("work_revision")
      .where("id", "=", body.account)
      .executeTakeFirst();
    if (!row) return { held: "none" } as const;
    return { held: isFromBeforeRestore(body.since, row.work_revision) ? "some" : "all" } as const;
  }),

  route("POST my/work", { access: "student", body, mostBytes: MOST_BYTES, perMinute: 240 }, async (call) => {
    const { db, account } = call;
    const { since, changes, now = Date.now() } = call.body;
    // Someone else has signed in since the page loaded.
    if (call.body.account !== account.id) throw new Refused(409, "This work belongs to another account.");
    if (changes.reduce((sum, one) => sum + sizeOf(one), 0) > requestCharacters)
      throw new Refused(413, `This is too large to send. The limit is ${requestCharacters} characters.`);
    // A revision below `since` tells the browser to send everything again.
    if (isFromBeforeRestore(since, account.work_revision)) return { revision: 0, records: [] };

    const latest =
      changes.length > 0 ? await storeChanges(db, account.id, changes, now) : account.work_revision;
    const keys = changes.map(({ key }) => key);
    return { revision: latest, records: await recordsSince(db, account.id, since, keys) };
  }),
];
