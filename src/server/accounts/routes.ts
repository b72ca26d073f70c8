import { z } from "zod";
import type { Database } from "../db/tables.ts";
import { perMinute } from "../http/limits.ts";
import { Refused } from "../http/refusal.ts";
import { type ClassRow, type Route, route } from "../http/route.ts";
import { accountNamed, addAccount, describeAccount, newAccount } from "./accounts.ts";
import { lockClass, requireCapacity } from "./capacity.ts";
import { nameField, newPasswordField, passwordField, secretField } from "./fields.ts";
import { hashPassword } from "./passwords.ts";
import { replaceSession, setPassword } from "./sessions.ts";
import { requireSamePassword, signIn, tryPassword } from "./signIn.ts";

/** Joins are limited by class, which bounds the hashing that one leaked code can ask for. */
const countJoin = perMinute(600);

async function classWithCode(db: Database, code: string): Promise<ClassRow> {
  const found = await db.selectFrom("classes").selectAll().where("code", "=", code).executeTakeFirst();
  if (!found)
    throw new Refused(404, "No class has this code. Check it with your instructor: it may have changed.");
  return found;
}

function namesake(name: string): never {
  throw new Refused(
    409,
    `Someone in this class is already called ${name}. If that is you, sign in. If not, add a middle name or an initial.`,
  );
}

function needsSlip(): never {
  throw new Refused(
    409,
    "This name is on the class list, and has no password yet. Use the slip from your instructor to choose one.",
  );
}

const joining = z.object({ code: secretField, name: nameField, password: newPasswordField });
const signingIn = z.object({ code: secretField.optional(), name: nameField, password: passwordField });
const changing = z.object({ current: passwordField, password: newPasswordField });

export const accountRoutes: Route[] = [
  route("GET me", { access: "anyone" }, async ({ db, account }) => ({
    account: account && (await describeAccount(db, account)),
  })),

  route("POST join", { access: "anyone", body: joining }, async (call) => {
    const { db } = call;
    const { code, name, password } = call.body;
    const { id, joinable } = await classWithCode(db, code);
    const earlier = await accountNamed(db, id, name);
    if (earlier?.password_hash === null) needsSlip();
    // Someone whose first reply was lost simply joins again.
    if (earlier) return (await tryPassword(call, earlier, password)) ? signIn(call, earlier) : namesake(name);
    if (!joinable)
      throw new Refused(403, "This class is not taking new students. Ask your instructor to let you in.");

    await countJoin(id);
    await requireCapacity(db, id, 1);
    const account = newAccount(id, name, { password_hash: await hashPassword(password) });
    await db.transaction().execute(async (db) => {
      await lockClass(db, id);
      await requireCapacity(db, id, 1);
      if (!(await addAccount(db, account))) namesake(name);
    });
    return signIn(call, account);
  }),

  route("POST sign-in", { access: "anyone", body: signingIn }, async (call) => {
    const { code, name, password } = call.body;
    const classId = code ? (await classWithCode(call.db, code)).id : null;
    const account = await accountNamed(call.db, classId, name);
    if (account?.password_hash === null) needsSlip();
    if (account && (await tryPassword(call, account, password))) return signIn(call, account);
    const help = code
      ? "Your instructor can look up your name, or reset your password."
      : "Students must give their class code too.";
    throw new Refused(403, `The name or the password is wrong. ${help}`);
  }),

  route("POST sign-out", { access: "anyone" }, (call) => replaceSession(call, call.http)),

  route("POST password", { access: "account", body: changing, perMinute: 10 }, async (call) => {
    const { db, account, body } = call;
    if (!(await tryPassword(call, account, body.current)))
      throw new Refused(403, "That is not your current password.");
    const hash = await hashPassword(body.password);
    await db.transaction().execute(async (db) => {
      await requireSamePassword(db, account);
      await setPassword(db, account.id, hash);
    });
    await signIn(call, { ...account, password_hash: hash });
  }),
];
