import type { ClassDetail, Member, StaffRole } from "../../core/protocol/shapes.ts";
import { listAssignments } from "../assignments/assignment.ts";
import type { Database } from "../db/tables.ts";
import type { ClassRow } from "../http/route.ts";

const ROLES: Member["role"][] = ["instructor", "assistant", "student"];
const alphabet = new Intl.Collator("en", { numeric: true });

/** Staff first, then by name. */
export async function membersOf(db: Database, classId: string): Promise<Member[]> {
  const columns = ["id", "name", "lms_id", "password_hash"] as const;
  const staff = await db
    .selectFrom("staff")
    .innerJoin("accounts", "accounts.id", "staff.account_id")
    .select([...columns, "role"])
    .where("staff.class_id", "=", classId)
    .execute();
  const students = await db.selectFrom("accounts").select(columns).where("class_id", "=", classId).execute();
  return [...staff, ...students.map((student) => ({ ...student, role: "student" as const }))]
    .map(({ id, name, role, lms_id, password_hash }) => ({
      id,
      name,
      role,
      lmsId: lms_id ?? undefined,
      hasPassword: password_hash !== null,
    }))
    .sort((a, b) => ROLES.indexOf(a.role) - ROLES.indexOf(b.role) || alphabet.compare(a.name, b.name));
}

export async function classDetail(
  db: Database,
  { id, name, code, joinable }: ClassRow,
  role: StaffRole,
): Promise<ClassDetail> {
  const assignments = await listAssignments(db, id);
  return { id, name, code, joinable: joinable === 1, role, members: await membersOf(db, id), assignments };
}
