/** An assignment as the `Results` that `stepwise grade` makes, so that marks, feedback and exports are shared. */
import { groupBy } from "../../core/base/collections.ts";
import { exercisesOf } from "../../core/grading/grade.ts";
import { arrivalAt } from "../../core/grading/lateness.ts";
import type { Manual, Results, StudentResult } from "../../core/grading/results.ts";
import type { Lab } from "../../core/labs/lab.ts";
import type { Assignment, Tables } from "../db/tables.ts";
import { type Graded, resultsOf, unmarked } from "../grading/graded.ts";
import { labIn, packsOf, testsVersion } from "../grading/storedLab.ts";
import type { Backend } from "../grading/task.ts";
import { counting, markingsOf } from "./receipts.ts";

const NO_MANUAL: Manual = { points: {}, comment: "" };
export const REMARKS = {
  notLatest: "The hand-in that was chosen to count is not the latest.",
  stale: "It was graded with other tests than the server has now. Regrade to use these.",
};

type Handed = Pick<StudentResult, "arrival" | "work" | "waiting" | "remarks">;

function handed(lab: Lab, versions: ReadonlyMap<string, string>, row: Tables["hand_ins"]): Handed {
  const arrival = arrivalAt(row.received_at, lab);
  const work = unmarked(lab, JSON.parse(row.work), "It has not been graded yet.");
  const graded: Graded | undefined = row.graded ? JSON.parse(row.graded) : undefined;
  // An exercise that has just joined the lab waits too, and is not missing.
  if (!graded || Object.keys(work).some((id) => !graded.work[id]))
    return { arrival, work, waiting: true, remarks: [] };
  const ids = Object.keys(work);
  const isStale = ids.some((id) => graded.tests[id] && graded.tests[id] !== versions.get(id));
  return {
    arrival,
    work: Object.fromEntries(Object.entries(graded.work).filter(([id]) => id in work)),
    remarks: [...graded.remarks, ...(isStale && row.graded_round === row.round ? [REMARKS.stale] : [])],
  };
}

const studentOf = ({ account_id }: { account_id: string }): string => account_id;

/** A row for each student of the class, or only for `student`. A row's key is the student's id. */
export async function assignmentResults(
  { db, catalogue }: Pick<Backend, "db" | "catalogue">,
  assignment: Assignment,
  student?: string,
): Promise<Results> {
  const lab = labIn(assignment);
  const accounts = await db
    .selectFrom("accounts")
    .select(["id", "name", "lms_id"])
    .where((where) => where.and({ class_id: assignment.class_id, id: student }))
    .orderBy("id")
    .execute();
  const markings = groupBy(await markingsOf(db, assignment, student), studentOf);
  const handIns = await db
    .selectFrom("hand_ins")
    .select(["id", "account_id"])
    .where((where) => where.and({ assignment_id: assignment.id, account_id: student }))
    .orderBy("received_at", "desc")
    .orderBy("id")
    .execute();
  const receipts = groupBy(handIns, studentOf);
  const ids = [...receipts].flatMap(([id, rows]) => counting(rows, markings.get(id)?.[0])?.id ?? []);
  const counted = groupBy(
    ids.length === 0 ? [] : await db.selectFrom("hand_ins").selectAll().where("id", "in", ids).execute(),
    studentOf,
  );

  const labPacks = packsOf(lab, catalogue);
  const versions = new Map(labPacks.map((pack) => [pack.id, testsVersion(pack)]));
  const students = accounts.map(({ id, name, lms_id }): StudentResult => {
    const [marking, row] = [markings.get(id)?.[0], counted.get(id)?.[0]];
    const manual: Manual = marking?.manual ? JSON.parse(marking.manual) : NO_MANUAL;
    const result: Handed = row
      ? handed(lab, versions, row)
      : { arrival: { kind: "none" }, work: {}, remarks: [] };
    if (row && row.id !== receipts.get(id)?.[0]?.id) result.remarks.push(REMARKS.notLatest);
    return {
      student: { key: id, name, ...(lms_id !== null && { lmsId: lms_id }) },
      ...(marking?.extended_to && { extendedTo: marking.extended_to }),
      ...result,
      manual,
    };
  });
  return resultsOf(lab, exercisesOf(labPacks), students);
}
