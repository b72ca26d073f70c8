/** The two ways for a file's work to enter the browser: one's own is merged in, and another's changes places. */
import { batch, signal } from "@preact/signals";
import { LAB_FORM_ROW, listedLabOf } from "../../core/work/labFormRow.ts";
import { fingerprintOf } from "../../core/work/ledger.ts";
import { historyKeyOf, joinWork } from "../../core/work/merge.ts";
import { isPresent, isSame, type Records, recordsWhere, TAKEN_BACK } from "../../core/work/record.ts";
import { isKeyOf, keyOf, ROWS, rowOf } from "../../core/work/table.ts";
import { type Opening, readState, removeState, writeState } from "./classroomState.ts";
import { changeCount, readAll, replaceAll, write } from "./store.ts";
import { saveWorkToFile } from "./workFile.ts";

/** Any later, the file may have gone, and Undo would take away the only copy of its work. */
const UNDO_MS = 24 * 60 * 60_000;

const openings = signal(0);

/** The latest opening, while it can be undone. A component that calls this runs again when it changes. */
export function lastOpening(): Opening | undefined {
  void (openings.value + changeCount.value);
  const opening = readState("opening");
  return opening && Date.now() - opening.at < UNDO_MS ? opening : undefined;
}

export function forgetOpening(): void {
  removeState("opening");
  openings.value++;
}

/** Which lab the builder shows is no part of the lab. */
const labIn = (value: unknown): unknown =>
  LAB_FORM_ROW.schema(value) ? { ...listedLabOf(value), isOpen: true } : value;

/** Version 1 kept every browser's one lab under the same key. A lab of another name gets a key of its own. */
function withLabsApart(records: Records, here: Records): Records {
  const key = keyOf(LAB_FORM_ROW, "lab");
  const [ours, theirs] = [here[key], records[key]];
  if (!LAB_FORM_ROW.schema(ours) || !LAB_FORM_ROW.schema(theirs)) return records;
  const [one, other] = [listedLabOf(ours).form, listedLabOf(theirs).form];
  if (one.id === other.id && one.title === other.title) return records;
  const { [key]: _, ...rest } = records;
  return { ...rest, [`${key}:0-${fingerprintOf([other.id, other.title])}`]: theirs };
}

/** Whether a merge would replace a lab in the builder, which has no history to keep the loser in. */
export function replacesLabForm(inFile: Records): boolean {
  const here = readAll();
  const records = withLabsApart(inFile, here);
  return Object.entries(here).some(
    ([key, value]) =>
      rowOf(key)?.isLocal && isPresent(value) && key in records && !isSame(labIn(value), labIn(records[key])),
  );
}

/** Merges a file of one's own work into the browser's, by the classroom's rules. Gives whether anything changed. */
export function mergeFile(fileName: string, records: Records): boolean {
  const here = readAll();
  // What stays with a browser is not a student's to bring into it.
  const added = readState("owner")
    ? recordsWhere(records, (key) => !rowOf(key)?.isLocal)
    : withLabsApart(records, here);
  const merged = Object.entries(joinWork(here, added, Date.now()));
  if (merged.length === 0) return false;
  batch(() => {
    // The work comes first, if there is not room for both.
    forgetOpening();
    for (const [key, value] of merged) write(key, value);
    const changes = merged.map(([key, value]) => ({ key, before: here[key], after: fingerprintOf(value) }));
    writeState("opening", { fileName, at: Date.now(), changes });
  });
  return true;
}

/** Takes the latest merge back, but leaves each record that has changed since. Gives whether it left none. */
export function undoOpening(): boolean {
  const changes = readState("opening")?.changes ?? [];
  const [here, isInClass] = [readAll(), readState("owner") !== undefined];
  const changedSince = changes.filter(({ key, after }) => fingerprintOf(here[key]) !== after);
  // The history of a record that stays may hold the only copy of the text that lost to it.
  const staying = new Set(changedSince.flatMap(({ key }) => [key, historyKeyOf(key)]));
  // An account's histories only grow.
  const undone = changes.filter(({ key }) => !staying.has(key) && !(isInClass && isKeyOf(ROWS.history, key)));
  const earlier = undone.map(({ key, before }) => [key, before ?? (isInClass ? TAKEN_BACK : undefined)]);
  forgetOpening();
  replaceAll(recordsWhere({ ...here, ...Object.fromEntries(earlier) }, (_, value) => value !== undefined));
  return changedSince.every(({ key }) => isKeyOf(ROWS.history, key) || isKeyOf(ROWS.lastLesson, key));
}

export function clearWork(): void {
  forgetOpening();
  replaceAll({});
}

/** Saves all the work to a file. Then it takes out the records that `isTaken` picks, and puts these in their place. */
export function swapWork(
  records: Records,
  isTaken: (key: string) => boolean = () => true,
): { fileName: string; taken: Records } {
  const [here, fileName] = [readAll(), saveWorkToFile()];
  forgetOpening();
  replaceAll({ ...recordsWhere(here, (key, value) => isPresent(value) && !isTaken(key)), ...records });
  return { fileName, taken: recordsWhere(here, (key, value) => isPresent(value) && isTaken(key)) };
}
