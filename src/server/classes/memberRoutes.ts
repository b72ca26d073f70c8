import { z } from "zod";
import { CLASSROOM_LIMITS } from "../../core/grading/roster/limits.ts";
import { lockClass } from "../accounts/capacity.ts";
import { loginOf, nameField, tidyName } from "../accounts/fields.ts";
import { issueToken, SLIP } from "../accounts/oneTimeTokens.ts";
import { setPassword } from "../accounts/sessions.ts";
import { erase } from "../db/remove.ts";
import { notFound, Refused } from "../http/refusal.ts";
import { type Route, route } from "../http/route.ts";
import { importRoster } from "./roster.ts";
import { renewSlips } from "./slips.ts";

const { name: LONGEST, students: MOST } = CLASSROOM_LIMITS;

const lmsId = z.string().max(LONGEST, `An id can have ${LONGEST} characters at most.`).transform(tidyName);
const changes = z.object({ name: nameField.optional(), lmsId: lmsId.nullable().optional() });
const roster = z.object({
  students: z
    .array(z.object({ name: z.string(), lmsId: lmsId.optional() }))
    .max(MOST, `A class can have ${MOST} students.`),
});

export const memberRoutes: Route[] = [
  route(
    "POST classes/:class/roster",
    { access: "instructor", body: roster, mostBytes: 2_000_000, perMinute: 60 },
    ({ db, classId, body }) => importRoster(db, classId, body.students),
  ),

  route(
    "PATCH classes/:class/students/:student",
    { access: "staff", body: changes },
    ({ db, classId, student, body }) =>
      db.transaction().execute(async (db) => {
        const name = body.name ?? student.name;
        const login = loginOf(classId, name);
        const lms_id = body.lmsId === undefined ? student.lms_id : body.lmsId || null;
        await lockClass(db, classId);
        const other = await db
          .selectFrom("accounts")
          .select(["name", "login"])
          .where("class_id", "=", classId)
          .where("id", "!=", student.id)
          .where((row) => row.or([row("login", "=", login), row("lms_id", "=", lms_id)]))
          .executeTakeFirst();
        if (other?.login === login)
          throw new Refused(409, `Another student is called ${other.name}. Add a middle name or an initial.`);
        if (other) throw new Refused(409, `${other.name} already has the id ${lms_id}.`);
        await db.updateTable("accounts").set({ name, login, lms_id }).where("id", "=", student.id).execute();
      }),
  ),

  route("POST classes/:class/students/:student/reset", { access: "staff" }, ({ db, classId, student }) =>
    db.transaction().execute(async (db) => {
      await setPassword(db, student.id, null);
      const issued = await issueToken(
        db,
        { kind: "password", class_id: classId, account_id: student.id },
        SLIP,
      );
      return { name: student.name, ...issued };
    }),
  ),

  route("POST classes/:class/slips", { access: "staff", perMinute: 60 }, async ({ db, classId }) => ({
    slips: await renewSlips(db, classId),
  })),

  route(
    "DELETE classes/:class/members/:member",
    { access: "instructor" },
    async ({ store, classId, account, params }) => {
      if (params.member === account.id)
        throw new Refused(409, "A class needs its instructor. You can delete the class instead.");
      await erase(store, async (db) => {
        const students = await db
          .deleteFrom("accounts")
          .where("class_id", "=", classId)
          .where("id", "=", params.member)
          .executeTakeFirstOrThrow();
        const staff = await db
          .deleteFrom("staff")
          .where("class_id", "=", classId)
          .where("account_id", "=", params.member)
          .executeTakeFirstOrThrow();
        if (!students.numDeletedRows && !staff.numDeletedRows) notFound("person");
      });
    },
  ),
];
