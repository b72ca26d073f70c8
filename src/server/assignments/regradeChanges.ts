import { isDeepStrictEqual } from "node:util";
import { type Change, changesBetween } from "../../core/grading/changes.ts";
import { ownDeadlines } from "../../core/grading/extensionList.ts";
import { marksIn, questionsOn, withMark } from "../../core/grading/manualMarks.ts";
import { markOf } from "../../core/grading/marks.ts";
import type { Manual, Results, StudentResult } from "../../core/grading/results.ts";
import { readResults } from "../../core/grading/resultsFile.ts";
import type { Lab } from "../../core/labs/lab.ts";
import type { Assignment, Database } from "../db/tables.ts";
import { workDigests } from "../db/workDigests.ts";
import type { Counted } from "./counting.ts";
import { readStandings } from "./results.ts";

const instantOf = ({ arrival }: StudentResult): string | undefined =>
  arrival.kind === "time" ? arrival.instant : undefined;

function isWorkOf(row: StudentResult, counted: Counted | undefined): boolean {
  const files = Object.entries(counted?.files ?? {}).map(([id, { source }]) => [id, source]);
  return (
    instantOf(row) === counted?.arrivedAt &&
    isDeepStrictEqual(workDigests(row.work), Object.fromEntries(files))
  );
}

/** The marks that the regrade found, with the answer to each question that it raised. */
function marksAfter(oldLab: Lab, old: StudentResult, lab: Lab, now: StudentResult): Manual {
  const open = new Set(questionsOn(oldLab, old).map(({ box }) => box));
  return questionsOn(lab, { ...now, manual: old.manual })
    .filter(({ box }) => !open.has(box))
    .reduce(
      (manual, { box }) => withMark(manual, box, marksIn(now.manual).get(box), now.manual.givenFor?.[box]),
      old.manual,
    );
}

/** What the last regrade changed. Later hand-ins, manual marks and extensions are not its doing. */
export async function regradeChanges(
  db: Database,
  assignment: Assignment,
  now: Results,
): Promise<Change[] | undefined> {
  const saved = await db
    .selectFrom("assignments")
    .select(["before_regrade", "regraded_at"])
    .where("id", "=", assignment.id)
    .executeTakeFirst();
  if (!saved?.before_regrade) return undefined;
  const before = readResults(saved.before_regrade, "The results before the regrade");
  const earlier = new Map(before.students.map((result) => [result.student.key, result]));
  const underOldLab = await readStandings(db, assignment, before.lab);
  const deadlines = ownDeadlines(now.lab, before.extensions, before.students);

  const pairs = now.students.flatMap((row) => {
    const { key } = row.student;
    const old = earlier.get(key);
    if (!old || row.waiting || (old.waiting && markOf(before.lab, old).total === undefined)) return [];
    const isNewer = saved.regraded_at !== null && (instantOf(row) ?? "") > saved.regraded_at;
    if (isNewer || !isWorkOf(old, underOldLab(key).counted)) return [];
    const manual = marksAfter(before.lab, old, now.lab, row);
    return { old, after: { ...row, manual, extendedTo: deadlines.get(key) } };
  });
  return changesBetween(
    { ...before, students: pairs.map(({ old }) => old) },
    { ...now, students: pairs.map(({ after }) => after) },
  );
}
