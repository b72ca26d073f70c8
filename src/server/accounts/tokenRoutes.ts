import { z } from "zod";
import type { TokenUse } from "../../core/protocol/shapes.ts";
import { type Database, now } from "../db/tables.ts";
import { Refused } from "../http/refusal.ts";
import { type AccountRow, type Route, route } from "../http/route.ts";
import { accountNamed, addAccount, describeAccount, newAccount } from "./accounts.ts";
import { nameField, newPasswordField, secretField } from "./fields.ts";
import { issueToken, type TokenRow } from "./oneTimeTokens.ts";
import { hashPassword } from "./passwords.ts";
import { hashOf } from "./secrets.ts";
import { setPassword } from "./sessions.ts";
import { signIn } from "./signIn.ts";

function noSuchToken(): never {
  throw new Refused(
    404,
    "This link or slip does not work. It may be mistyped, used already, or too old. Check it, or ask for a new one.",
  );
}

function nameTaken(name: string): never {
  throw new Refused(
    409,
    `Someone on the staff is already called ${name}. If that is you, sign in and open this link again. If not, add a middle name or an initial.`,
  );
}

async function findToken(db: Database, token: string): Promise<TokenRow> {
  const row = await db
    .selectFrom("passes")
    .selectAll()
    .where("token_hash", "=", hashOf(token))
    .where("expires_at", ">", now())
    .executeTakeFirst();
  return row ?? noSuchToken();
}

function ownerOf(db: Database, row: TokenRow): Promise<AccountRow> {
  return db.selectFrom("accounts").selectAll().where("id", "=", row.account_id).executeTakeFirstOrThrow();
}

async function describeToken(db: Database, row: TokenRow): Promise<TokenUse> {
  if (row.kind === "instructor") return { kind: "instructor" };
  const found = await db
    .selectFrom("classes")
    .select("name")
    .where("id", "=", row.class_id)
    .executeTakeFirst();
  if (row.kind === "assistant") return { kind: "assistant", className: found?.name ?? noSuchToken() };
  return { kind: "password", name: (await ownerOf(db, row)).name, className: found?.name };
}

/** Of two who use a token at once, one succeeds. If `use` refuses, the token still works. */
function redeem(
  db: Database,
  row: TokenRow,
  use: (db: Database) => Promise<AccountRow>,
): Promise<AccountRow> {
  return db.transaction().execute(async (db) => {
    const { numDeletedRows } = await db
      .deleteFrom("passes")
      .where("token_hash", "=", row.token_hash)
      .executeTakeFirstOrThrow();
    return numDeletedRows ? use(db) : noSuchToken();
  });
}

async function accept(db: Database, { class_id }: TokenRow, account: AccountRow): Promise<AccountRow> {
  if (class_id !== null) {
    await db
      .insertInto("staff")
      .values({ class_id, account_id: account.id, role: "assistant" })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    return account;
  }
  await db.updateTable("accounts").set({ teaches: 1 }).where("id", "=", account.id).execute();
  // Every start has printed a link for the first instructor. Logs keep those links, so they must stop working.
  await db.deleteFrom("passes").where("kind", "=", "instructor").where("account_id", "is", null).execute();
  return { ...account, teaches: 1 };
}

const look = z.object({ token: secretField });
const use = look.extend({ name: nameField.optional(), password: newPasswordField.optional() });

export const tokenRoutes: Route[] = [
  route("POST instructors", { access: "teacher", perMinute: 60 }, ({ db, account }) =>
    issueToken(db, { kind: "instructor", account_id: account.id }),
  ),

  route("POST passes/look", { access: "anyone", body: look }, async ({ db, body }) =>
    describeToken(db, await findToken(db, body.token)),
  ),

  route("POST passes/use", { access: "anyone", body: use }, async (call) => {
    const { db, account, passwordTries } = call;
    const { token, name, password } = call.body;
    const row = await findToken(db, token);
    if (password === undefined && row.kind !== "password" && account?.class_id === null)
      return describeAccount(db, await redeem(db, row, (db) => accept(db, row, account)));

    if (password === undefined) throw new Refused(400, "Choose a password.");
    const slowHash = (): Promise<string> =>
      passwordTries.spend(row.token_hash).then(() => hashPassword(password));
    if (row.kind === "password") {
      const owner = { ...(await ownerOf(db, row)), password_hash: await slowHash() };
      await redeem(db, row, (db) => setPassword(db, owner.id, owner.password_hash).then(() => owner));
      return signIn(call, owner);
    }

    if (name === undefined) throw new Refused(400, "Give your name.");
    if (await accountNamed(db, null, name)) nameTaken(name);
    const made = newAccount(null, name, { password_hash: await slowHash() });
    const accepted = await redeem(db, row, async (db) =>
      (await addAccount(db, made)) ? accept(db, row, made) : nameTaken(name),
    );
    return signIn(call, accepted);
  }),
];
