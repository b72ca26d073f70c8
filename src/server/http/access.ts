/** Decides who may call a route, and loads the rows that its path names. */

import type { StaffRole } from "../../core/protocol/shapes.ts";
import { ASSIGNMENT_COLUMNS, type Database } from "../db/tables.ts";
import { notFound, Refused } from "./refusal.ts";
import type { Access, AccountRow, Named } from "./route.ts";

type Params = Partial<Record<keyof Named, string>>;

async function roleIn(db: Database, classId: string, { id }: AccountRow): Promise<StaffRole | undefined> {
  const row = await db
    .selectFrom("staff")
    .select("role")
    .where("class_id", "=", classId)
    .where("account_id", "=", id)
    .executeTakeFirst();
  return row?.role;
}

async function rowsNamed(db: Database, params: Params): Promise<Partial<Named>> {
  const named: Partial<Named> = {};
  if (params.class !== undefined)
    named.class = await db
      .selectFrom("classes")
      .selectAll()
      .where("id", "=", params.class)
      .executeTakeFirst();
  if (params.assignment !== undefined)
    named.assignment = await db
      .selectFrom("assignments")
      .select(ASSIGNMENT_COLUMNS)
      .where("id", "=", params.assignment)
      .executeTakeFirst();
  if (params.student !== undefined)
    named.student = await db
      .selectFrom("accounts")
      .selectAll()
      .where("id", "=", params.student)
      .executeTakeFirst();
  return named;
}

function requireOfClass(classId: string, params: Params, named: Partial<Named>): void {
  if (params.class !== undefined && named.class?.id !== classId) notFound("class");
  if (params.assignment !== undefined && named.assignment?.class_id !== classId) notFound("assignment");
  if (params.student !== undefined && named.student?.class_id !== classId) notFound("student");
}

/** Gives what the rule has found out, or refuses. */
export async function admit(
  db: Database,
  access: Access,
  account: AccountRow | undefined,
  params: Params,
): Promise<object> {
  if (access === "anyone") return {};
  if (!account) throw new Refused(401, "You are not signed in. Sign in, and try again.");
  if (access === "account") return {};
  if (access === "teacher") {
    if (!account.teaches) throw new Refused(403, "Only an instructor can do this.");
    return {};
  }

  if (access === "student") {
    if (account.class_id === null)
      throw new Refused(403, "This is for students, and you are signed in as staff.");
    const named = await rowsNamed(db, params);
    requireOfClass(account.class_id, params, named);
    return { ...named, classId: account.class_id };
  }

  if (account.class_id !== null)
    throw new Refused(403, "This is for staff, and you are signed in as a student.");
  const named = await rowsNamed(db, params);
  const classId = named.class?.id ?? named.assignment?.class_id;
  const role = classId && (await roleIn(db, classId, account));
  if (!role) return notFound(params.class === undefined ? "assignment" : "class");
  if (access === "instructor" && role !== "instructor")
    throw new Refused(403, "Only the class's instructor can do this.");
  requireOfClass(classId, params, named);
  return { ...named, classId, role };
}
