/** Gradings in IndexedDB, since one class's results can outgrow localStorage. Every function may reject. */
import { signal } from "@preact/signals";
import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from "idb";
import type { HandMatches, Manual, Results, StudentResult } from "../../../core/grading/results.ts";
import type { History } from "../../../core/grading/undo.ts";
import { type StoredResults, upgraded } from "../../../core/grading/upgrade.ts";
import type { Extension } from "../../../core/labs/lab.ts";
import { loadOnce } from "../../engine/downloads.ts";

export interface SavedGrading extends History {
  id: string;
  /** Beside the results, so that undoing a step leaves them. They join the results in a download. */
  matches?: HandMatches;
}

/** As version 1 stored it. */
interface FirstGrading extends Omit<SavedGrading, "results" | "steps"> {
  results: StoredResults;
  extensions: Extension[];
}

export interface Summary {
  id: string;
  title: string;
  students: number;
  savedAt: number;
}

interface StoredMark {
  student: string;
  manual: Manual;
}

interface Schema extends DBSchema {
  summaries: { key: string; value: Summary };
  gradings: { key: string; value: SavedGrading };
  /** By grading and student, laid over the results: a mark is one small write, and no tab undoes another's. */
  marks: { key: [string, string]; value: StoredMark };
  page: { key: "open"; value: string | undefined };
}

/** A tab that changes a grading says so here. */
export const CHANNEL = "stepwise-gradings";

/** `randomUUID` is missing on a school's plain http server. */
export const newId = (): string => crypto.getRandomValues(new Uint32Array(2)).join("-");

const VERSION = 2;
const STORES = ["summaries", "gradings", "marks", "page"] as const;

type Transaction<Mode extends IDBTransactionMode = "readwrite"> = IDBPTransaction<
  Schema,
  ArrayLike<(typeof STORES)[number]>,
  Mode
>;

/** A tab from an earlier release has the gradings open, and they cannot be upgraded until it is closed. */
export const isBlocked = signal(false);

/** A mark learns what it was given for from the results that it is in, so the marks go into those first. */
async function upgradeFirst(all: Transaction<"versionchange">): Promise<void> {
  const [gradings, marks] = [all.objectStore("gradings"), all.objectStore("marks")];
  for (const id of await gradings.getAllKeys()) {
    const { extensions, results, ...rest } = (await gradings.get(id)) as unknown as FirstGrading;
    const marked = withMarks(results, await marks.getAll(marksOf(id)));
    await gradings.put({ ...rest, results: upgraded(marked, extensions), steps: [] }, id);
  }
  await marks.clear();
}

const database = loadOnce<void, IDBPDatabase<Schema>>(async () => {
  const opened = await openDB<Schema>("stepwise-gradings", VERSION, {
    upgrade(created, version, _, all): void {
      if (version === 0) for (const store of STORES) created.createObjectStore(store);
      else upgradeFirst(all).catch(() => all.abort());
    },
    blocked(): void {
      isBlocked.value = true;
    },
    blocking: () => opened.close(),
  });
  isBlocked.value = false;
  return opened;
});

/** Commits at once. Left alone, a transaction waits for the page, and is lost if the page is left first. */
async function write(requests: (all: Transaction) => unknown[]): Promise<void> {
  const all = (await database()).transaction(STORES, "readwrite");
  await Promise.all([...requests(all), all.commit(), all.done]);
}

/** An array sorts after every string. */
const marksOf = (id: string): IDBKeyRange => IDBKeyRange.bound([id], [id, []]);

export function withMarks<Marked extends StoredResults>(
  results: Marked,
  marks: readonly StoredMark[],
): Marked {
  const manuals = new Map(marks.map(({ student, manual }) => [student, manual]));
  const marked = (row: StudentResult): StudentResult => {
    const manual = manuals.get(row.student.key);
    return manual ? { ...row, manual } : row;
  };
  return { ...results, students: results.students.map(marked) };
}

export async function listGradings(): Promise<Summary[]> {
  return (await (await database()).getAll("summaries")).sort((a, b) => b.savedAt - a.savedAt);
}

export async function loadGrading(id: string): Promise<SavedGrading | undefined> {
  const db = await database();
  const [grading, marks] = await Promise.all([db.get("gradings", id), db.getAll("marks", marksOf(id))]);
  return grading && { ...grading, results: withMarks(grading.results, marks) };
}

/**
 * Only the marks that differ from those in `stored` are written over, so that another tab's are kept. Without
 * `stored`, as after a refused write, all of them are.
 */
export async function saveGrading(grading: SavedGrading, stored?: Results): Promise<void> {
  const known = new Map(stored?.students.map(({ student, manual }) => [student.key, JSON.stringify(manual)]));
  const { id, results } = grading;
  const summary = { id, title: results.lab.title, students: results.students.length, savedAt: Date.now() };
  await write((all) => [
    all.objectStore("summaries").put(summary, id),
    all.objectStore("gradings").put(grading, id),
    ...results.students
      .filter(({ student, manual }) => known.get(student.key) !== JSON.stringify(manual))
      .map(({ student }) => all.objectStore("marks").delete([id, student.key])),
  ]);
}

export async function saveMark(id: string, student: string, manual: Manual): Promise<void> {
  await write((all) => [all.objectStore("marks").put({ student, manual }, [id, student])]);
}

export async function deleteGrading(id: string): Promise<void> {
  await write((all) => [
    all.objectStore("summaries").delete(id),
    all.objectStore("gradings").delete(id),
    all.objectStore("marks").delete(marksOf(id)),
  ]);
}

export async function lastOpen(): Promise<string | undefined> {
  return (await database()).get("page", "open");
}

export async function rememberOpen(id: string | undefined): Promise<void> {
  await write((all) => [all.objectStore("page").put(id, "open")]);
}
