import { emptyRow } from "../../core/grading/attempts.ts";
import { arrivalAt, latenessOf } from "../../core/grading/lateness.ts";
import { markOf } from "../../core/grading/marks.ts";
import type { HandedIn, Receipt, ReviewedHandIn } from "../../core/protocol/shapes.ts";
import type { Assignment, Database } from "../db/tables.ts";
import { labIn } from "../grading/storedLab.ts";
import { countedWork, readHandIns } from "./countedWork.ts";
import { type Counted, countedAmong, type ListedHandIn, standsFor } from "./counting.ts";
import { latestOf } from "./markings.ts";
import { readStandings, studentsOf } from "./results.ts";

interface Entry {
  row: ListedHandIn;
  /** What would be marked if this hand-in counted. */
  asCounted: Counted;
  receipt: Receipt;
}

/** Newest first. */
async function entriesOf(
  db: Database,
  assignment: Assignment,
  student: string,
): Promise<{ entries: Entry[]; extendedTo?: string }> {
  const lab = labIn(assignment);
  const { handIns, counted, extensions } = (await readStandings(db, assignment, lab, student))(student);
  const extendedTo = latestOf(extensions);
  const entries = handIns.toReversed().flatMap((row) => {
    const standing = handIns.filter((one) => one === row || standsFor(student, one));
    const asCounted = countedAmong(lab, standing, row.id);
    if (!asCounted) return [];
    const { arrivedAt, files } = asCounted;
    const exercisesIn = (taken: Counted["files"] = {}): string[] =>
      lab.exercises.map(({ id }) => id).filter((id) => taken[id]?.handIn === row.id);
    const counts = row.id === counted?.handIn;
    const countsFor = counts ? [] : exercisesIn(counted?.files);
    const receipt: Receipt = {
      id: row.id,
      receivedAt: row.received_at,
      exercises: exercisesIn(files),
      lateness: latenessOf(lab, arrivalAt(arrivedAt, lab), extendedTo).text,
      graded: row.graded_round > 0,
      counts,
      ...(arrivedAt !== row.received_at && { firstReceivedAt: arrivedAt }),
      ...(countsFor.length > 0 && { countsFor }),
      ...(row.sent_by !== row.account_id && { moved: row.account_id === student ? "here" : "away" }),
      ...(row.set_aside === 1 && row.account_id === student && { isSetAside: true }),
    };
    return { row, asCounted, receipt };
  });
  return { entries, extendedTo };
}

/** One student's, newest first. They name nobody else, and tell nothing of a mark. */
export async function receiptsOf(db: Database, assignment: Assignment, student: string): Promise<Receipt[]> {
  return (await entriesOf(db, assignment, student)).entries.map(({ receipt }) => receipt);
}

/** A receipt with its code. */
export async function handedIn(
  db: Database,
  assignment: Assignment,
  student: string,
  id: string,
): Promise<HandedIn | undefined> {
  const receipt = (await receiptsOf(db, assignment, student)).find((one) => one.id === id);
  const stored = receipt && (await readHandIns(db, [id])).get(id);
  return stored && { ...receipt, work: JSON.parse(stored.work) };
}

/** One student's, newest first, for the staff. */
export async function reviewedHandIns(
  db: Database,
  assignment: Assignment,
  student: string,
): Promise<ReviewedHandIn[]> {
  const lab = labIn(assignment);
  const { entries, extendedTo } = await entriesOf(db, assignment, student);
  const stored = await readHandIns(
    db,
    entries.map(({ row }) => row.id),
  );
  const people = entries.some(({ receipt }) => receipt.moved) ? await studentsOf(db, assignment) : [];
  return entries.map(({ row, asCounted, receipt }) => {
    const result = { ...emptyRow({ key: student, name: "" }), ...countedWork(lab, asCounted, stored) };
    const { total, outOf } = markOf(lab, { ...result, extendedTo });
    const otherId = receipt.moved === "here" ? row.sent_by : row.account_id;
    const other = receipt.moved && people.find(({ key }) => key === otherId);
    return {
      ...receipt,
      work: JSON.parse(stored.get(row.id)?.work ?? "{}"),
      automatic: { total, outOf },
      ...(other && { other: { id: other.key, name: other.name } }),
    };
  });
}
