import { randomUUID } from "node:crypto";
import { z } from "zod";
import { nameField } from "../accounts/fields.ts";
import { issueToken } from "../accounts/oneTimeTokens.ts";
import { typedSecret } from "../accounts/secrets.ts";
import { erase } from "../db/remove.ts";
import { now } from "../db/tables.ts";
import { Refused } from "../http/refusal.ts";
import { type ClassRow, type Route, route } from "../http/route.ts";
import { classDetail } from "./detail.ts";

/** There are too many codes to guess one. A limit on wrong codes would let one person shut everybody out. */
const newCode = (): string => typedSecret(3);

const named = z.object({ name: nameField });
const changes = z.object({
  name: nameField.optional(),
  joinable: z.boolean().optional(),
  newCode: z.literal(true).optional(),
});

export const classRoutes: Route[] = [
  route("POST classes", { access: "teacher", body: named, perMinute: 60 }, async ({ db, account, body }) => {
    const row: ClassRow = {
      id: randomUUID(),
      name: body.name,
      code: newCode(),
      joinable: 1,
      created_at: now(),
    };
    await db.transaction().execute(async (db) => {
      await db.insertInto("classes").values(row).execute();
      await db
        .insertInto("staff")
        .values({ class_id: row.id, account_id: account.id, role: "instructor" })
        .execute();
    });
    return classDetail(db, row, "instructor");
  }),

  route("GET classes/:class", { access: "staff" }, (call) => classDetail(call.db, call.class, call.role)),

  route(
    "PATCH classes/:class",
    { access: "instructor", body: changes },
    async ({ db, classId, body, role }) => {
      const row = await db
        .updateTable("classes")
        .set((old) => ({
          name: body.name ?? old.ref("name"),
          joinable: body.joinable === undefined ? undefined : body.joinable ? 1 : 0,
          code: body.newCode && newCode(),
        }))
        .where("id", "=", classId)
        .returningAll()
        .executeTakeFirstOrThrow();
      return classDetail(db, row, role);
    },
  ),

  route("DELETE classes/:class", { access: "instructor", body: named }, async (call) => {
    if (call.body.name !== call.class.name)
      throw new Refused(400, `Nothing was deleted. To delete this class, type its name: ${call.class.name}`);
    await erase(call.store, (db) => db.deleteFrom("classes").where("id", "=", call.classId).execute());
  }),

  route(
    "POST classes/:class/assistants",
    { access: "instructor", perMinute: 60 },
    ({ db, classId, account }) =>
      issueToken(db, { kind: "assistant", class_id: classId, account_id: account.id }),
  ),
];
