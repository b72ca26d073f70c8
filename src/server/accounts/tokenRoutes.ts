import { z } from "zod";
import type { PassUse } from "../../core/protocol/shapes.ts";
import { type Database, now } from "../db/tables.ts";
import { Refused } from "../http/refusal.ts";
import { type AccountRow, type Route, route } from "../http/route.ts";
import { accountNamed, addAccount, describeAccount, newAccount } from "./accounts.ts";
import { nameField, newPasswordField, secretField } from "./fields.ts";
import { issuePass, type PassRow } from "./oneTimeTokens.ts";
import { hashPassword } from "./passwords.ts";
import { hashOf } from "./secrets.ts";
import { setPassword } from "./sessions.ts";
import { signIn } from "./signIn.ts";

function noSuchPass(): never {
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

async function findPass(db: Database, token: string): Promise<PassRow> {
  const pass = await db
    .selectFrom("passes")
    .selectAll()
    .where("token_hash", "=", hashOf(token))
    .where("expires_at", ">", now())
    .executeTakeFirst();
  return pass ?? noSuchPass();
}

function ownerOf(db: Database, pass: PassRow): Promise<AccountRow> {
  return db.selectFrom("accounts").selectAll().where("id", "=", pass.account_id).executeTakeFirstOrThrow();
}

async function describePass(db: Database, pass: PassRow): Promise<PassUse> {
  if (pass.kind === "instructor") return { kind: "instructor" };
  const row = await db
    .selectFrom("classes")
    .select("name")
    .where("id", "=", pass.class_id)
    .executeTakeFirst();
  if (pass.kind === "assistant") return { kind: "assistant", className: row?.name ?? noSuchPass() };
  return { kind: "password", name: (await ownerOf(db, pass)).name, className: row?.name };
}

/** Of two who use a pass at once, one succeeds. If `use` refuses, the pass still works. */
function spend(db: Database, pass: PassRow, use: (db: Database) => Promise<AccountRow>): Promise<AccountRow> {
  return db.transaction().execute(async (db) => {
    const { numDeletedRows } = await db
      .deleteFrom("passes")
      .where("token_hash", "=", pass.token_hash)
      .executeTakeFirstOrThrow();
    return numDeletedRows ? use(db) : noSuchPass();
  });
}

async function accept(db: Database, { class_id }: PassRow, account: AccountRow): Promise<AccountRow> {
  if (class_id !== null) {
    await db
      .insertInto("staff")
      .values({ class_id, account_id: account.id, role: "assistant" })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    return account;
  }
  await db.updateTable("accounts").set({ teaches: 1 }).where("id", "=", account.id).execute();
  // Each start has printed a link for the first instructor, and logs keep them.
  await db.deleteFrom("passes").where("kind", "=", "instructor").where("account_id", "is", null).execute();
  return { ...account, teaches: 1 };
}

const look = z.object({ token: secretField });
const use = look.extend({ name: nameField.optional(), password: newPasswordField.optional() });

export const passRoutes: Route[] = [
  route("POST instructors", { access: "teacher", perMinute: 60 }, ({ db, account }) =>
    issuePass(db, { kind: "instructor", account_id: account.id }),
  ),

  route("POST passes/look", { access: "anyone", body: look }, async ({ db, body }) =>
    describePass(db, await findPass(db, body.token)),
  ),

  route("POST passes/use", { access: "anyone", body: use }, async (call) => {
    const { db, account, guesses } = call;
    const { token, name, password } = call.body;
    const pass = await findPass(db, token);
    if (password === undefined && pass.kind !== "password" && account?.class_id === null)
      return describeAccount(db, await spend(db, pass, (db) => accept(db, pass, account)));

    if (password === undefined) throw new Refused(400, "Choose a password.");
    const slowHash = (): Promise<string> => guesses.spend(pass.token_hash).then(() => hashPassword(password));
    if (pass.kind === "password") {
      const owner = { ...(await ownerOf(db, pass)), password_hash: await slowHash() };
      await spend(db, pass, (db) => setPassword(db, owner.id, owner.password_hash).then(() => owner));
      return signIn(call, owner);
    }

    if (name === undefined) throw new Refused(400, "Give your name.");
    if (await accountNamed(db, null, name)) nameTaken(name);
    const made = newAccount(null, name, { password_hash: await slowHash() });
    const accepted = await spend(db, pass, async (db) =>
      (await addAccount(db, made)) ? accept(db, pass, made) : nameTaken(name),
    );
    return signIn(call, accepted);
  }),
];
