/** Counts what a deletion would take, so that it can be named first. */
import { hasMarks } from "../../core/grading/marks.ts";
import type { Manual } from "../../core/grading/results.ts";
import type { Holdings } from "../../core/protocol/shapes.ts";
import type { Database } from "../db/tables.ts";
import { type Route, route } from "../http/route.ts";

/** The whole class's, unless `only` narrows it. */
async function holdingsOf(
  db: Database,
  classId: string,
  only: { student?: string; assignment?: string } = {},
): Promise<Holdings> {
  const owners = db
    .selectFrom("accounts")
    .select("id")
    .where((where) => where.and({ class_id: classId, id: only.student }));
  const handIns = await db
    .selectFrom("hand_ins")
    .select("id")
    .where("account_id", "in", owners)
    .where((where) => where.and({ assignment_id: only.assignment }))
    .execute();
  const markings = await db
    .selectFrom("markings")
    .select(["manual", "extended_to"])
    .where("account_id", "in", owners)
    .where((where) => where.and({ assignment_id: only.assignment }))
    .execute();
  const manuals = markings.flatMap(({ manual }): Manual[] => (manual ? [JSON.parse(manual)] : []));
  const savers = db.selectFrom("records").select("account_id").distinct().where("account_id", "in", owners);
  return {
    // Accounts and their saved work outlast an assignment.
    students: only.assignment ? 0 : (await owners.execute()).length,
    savedWork: only.assignment ? 0 : (await savers.execute()).length,
    handIns: handIns.length,
    manualMarks: manuals.filter(hasMarks).length,
    comments: manuals.filter(({ comment }) => comment.trim()).length,
    extensions: markings.filter(({ extended_to }) => extended_to).length,
  };
}

export const holdingsRoutes: Route[] = [
  route("GET classes/:class/holdings", { access: "instructor" }, ({ db, classId }) =>
    holdingsOf(db, classId),
  ),

  route(
    "GET classes/:class/students/:student/holdings",
    { access: "instructor" },
    ({ db, classId, student }) => holdingsOf(db, classId, { student: student.id }),
  ),

  route("GET assignments/:assignment/holdings", { access: "instructor" }, ({ db, classId, assignment }) =>
    holdingsOf(db, classId, { assignment: assignment.id }),
  ),
];
