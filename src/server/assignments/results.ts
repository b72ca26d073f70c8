/** An assignment as the `Results` that `stepwise grade` makes, so that marks, feedback and exports are shared. */
import { groupBy } from "../../core/base/collections.ts";
import { emptyRow } from "../../core/grading/attempts.ts";
import { laterDeadline } from "../../core/grading/extensionList.ts";
import { exercisesOf } from "../../core/grading/grade.ts";
import type { Results, StudentResult } from "../../core/grading/results.ts";
import type { Student } from "../../core/grading/submission.ts";
import type { Lab } from "../../core/labs/lab.ts";
import type { Assignment, Database } from "../db/tables.ts";
import { resultsOf } from "../grading/graded.ts";
import { labIn, packsOf, testsVersion } from "../grading/storedLab.ts";
import type { Backend } from "../grading/task.ts";
import { countedWork, readHandIns } from "./countedWork.ts";
import { countedAmong, handInsIn, listHandIns, standsFor } from "./counting.ts";
import { handInRemarks, type StudentHandIns } from "./handInRemarks.ts";
import { type Decisions, decisionsIn, latestOf, markingsOf } from "./markings.ts";

/** The class's students, or only `student`. A key is an account's id. */
export async function studentsOf(
  db: Database,
  { class_id }: Assignment,
  student?: string,
): Promise<Student[]> {
  const accounts = await db
    .selectFrom("accounts")
    .select(["id", "name", "lms_id"])
    .where((where) => where.and({ class_id, id: student }))
    .orderBy("id")
    .execute();
  return accounts.map(({ id, name, lms_id }) => ({
    key: id,
    name,
    ...(lms_id !== null && { lmsId: lms_id }),
  }));
}

/** Reads all that decides the marks but the code, and gives a way to look up one student's under `lab`. */
export async function readStandings(
  db: Database,
  assignment: Assignment,
  lab: Lab,
  only?: string,
): Promise<(student: string) => StudentHandIns & Decisions> {
  const markings = new Map((await markingsOf(db, assignment, only)).map((row) => [row.account_id, row]));
  const concerning = groupBy(
    (await listHandIns(db, assignment, only)).flatMap((row) =>
      [...new Set([row.account_id, row.sent_by])].map((student) => ({ student, row })),
    ),
    ({ student }) => student,
  );
  return (student) => {
    const decisions = decisionsIn(markings.get(student));
    const handIns = concerning.get(student)?.map(({ row }) => row) ?? [];
    const standing = handIns.filter((one) => standsFor(student, one));
    return { student, handIns, counted: countedAmong(lab, standing, decisions.chosen), ...decisions };
  };
}

/** A row for each student of the class, or only for `only`, whose remarks then name nobody else. */
export async function assignmentResults(
  { db, catalogue }: Pick<Backend, "db" | "catalogue">,
  assignment: Assignment,
  only?: string,
): Promise<Results> {
  const lab = labIn(assignment);
  const people = await studentsOf(db, assignment, only);
  const standingOf = await readStandings(db, assignment, lab, only);
  const all = people.map((student) => ({ student, theirs: standingOf(student.key) }));
  const stored = await readHandIns(
    db,
    all.flatMap(({ theirs }) => handInsIn(theirs.counted)),
  );

  const names = new Map(people.map(({ key, name }) => [key, name]));
  const labPacks = packsOf(lab, catalogue);
  const versions = new Map(labPacks.map((pack) => [pack.id, testsVersion(pack)]));
  const students = all.map(({ student, theirs }): StudentResult => {
    const { counted, manual, extensions } = theirs;
    const row = { ...emptyRow(student), ...(counted && countedWork(lab, counted, stored, versions)) };
    const extendedTo = laterDeadline(lab, latestOf(extensions));
    const remarks = [...row.remarks, ...handInRemarks(theirs, names, assignment.first_released_at)];
    return { ...row, ...(extendedTo && { extendedTo }), remarks, manual };
  });
  const extensions = all.flatMap(({ student: { key, name }, theirs }) =>
    theirs.extensions.map((one) => ({ student: name, key, ...one })),
  );
  return { ...resultsOf(lab, exercisesOf(labPacks), students), extensions };
}
