import { isDeepStrictEqual } from "node:util";
import { type Change, changesBetween } from "../../core/grading/changes.ts";
import { ownDeadlines } from "../../core/grading/extensionList.ts";
import { marksIn, questionsOn, withMark } from "../../core/grading/manualMarks.ts";
import { markOf } from "../../core/grading/marks.ts";
import { byName } from "../../core/grading/reports/wording.ts";
import type { Manual, Results, StudentResult } from "../../core/grading/results.ts";
import type { Lab } from "../../core/labs/lab.ts";
import type { Assignment, Database } from "../db/tables.ts";
import { workDigests } from "../db/workDigests.ts";
import type { Counted } from "./counting.ts";
import { instantOf, readSnapshots, type Snapshot } from "./regradeSnapshots.ts";
import { readStandings } from "./results.ts";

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

async function changesSince(
  db: Database,
  assignment: Assignment,
  { at, results: before }: Snapshot,
  now: Results,
): Promise<Change[]> {
  const earlier = new Map(before.students.map((result) => [result.student.key, result]));
  const underOldLab = await readStandings(db, assignment, before.lab);
  const deadlines = ownDeadlines(now.lab, before.extensions, before.students);

  const pairs = now.students.flatMap((row) => {
    const { key } = row.student;
    const old = earlier.get(key);
    if (!old || row.waiting || (old.waiting && markOf(before.lab, old).total === undefined)) return [];
    const isNewer = at !== null && (instantOf(row) ?? "") > at;
    if (isNewer || !isWorkOf(old, underOldLab(key).counted)) return [];
    const manual = marksAfter(before.lab, old, now.lab, row);
    return { old, after: { ...row, manual, extendedTo: deadlines.get(key) } };
  });
  return changesBetween(
    { ...before, students: pairs.map(({ old }) => old) },
    { ...now, students: pairs.map(({ after }) => after) },
  );
}

/** What the last regrade changed, with any that it overlapped. Later hand-ins, manual marks and extensions are not its doing. */
export async function regradeChanges(
  db: Database,
  assignment: Assignment,
  now: Results,
): Promise<Change[] | undefined> {
  const snapshots = await readSnapshots(db, assignment);
  if (snapshots.length === 0) return undefined;
  const all = await Promise.all(snapshots.map((one) => changesSince(db, assignment, one, now)));
  // Where two snapshots tell of one mark, the later knows what the staff last saw.
  const latest = new Map(all.flat().map((one) => [`${one.student.key} ${one.exercise ?? one.what}`, one]));
  const places = new Map(byName(now.students).map(({ student }, place) => [student.key, place]));
  const placeOf = ({ student }: Change): number => places.get(student.key) ?? 0;
  return [...latest.values()].sort((a, b) => placeOf(a) - placeOf(b));
}
