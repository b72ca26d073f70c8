/** Gradings in IndexedDB, since one class's results can outgrow localStorage. Every function may reject. */
import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from "idb";
import type { Manual, Results } from "../../../core/grading/results.ts";
import type { Extension } from "../../../core/labs/lab.ts";
import { loadOnce } from "../../engine/downloads.ts";

/** `matches[lms][studentKey]` is the id of a gradebook's row, or a list of them. An id means nothing in another LMS. */
export type HandMatches = Record<string, Record<string, string | string[]>>;

export interface SavedGrading {
  id: string;
  results: Results;
  /** Kept for students who are added, or named by a gradebook, later. */
  extensions: Extension[];
  /** Absent until a student is matched to a gradebook's row by hand. */
  matches?: HandMatches;
}

export interface Summary {
  id: string;
  title: string;
  students: number;
  savedAt: number;
}

interface Schema extends DBSchema {
  summaries: { key: string; value: Summary };
  gradings: { key: string; value: SavedGrading };
  /** By grading and student, laid over the results: a mark is one small write, and no tab undoes another's. */
  marks: { key: [string, string]; value: { student: string; manual: Manual } };
  page: { key: "open"; value: string | undefined };
}

/** A tab that changes a grading says so here. */
export const CHANNEL = "stepwise-gradings";

/** `randomUUID` is missing on a school's plain http server. */
export const newId = (): string => crypto.getRandomValues(new Uint32Array(2)).join("-");

const VERSION = 1;
const STORES = ["summaries", "gradings", "marks", "page"] as const;

const database = loadOnce<void, IDBPDatabase<Schema>>(async () =>
  openDB<Schema>("stepwise-gradings", VERSION, {
    upgrade(created): void {
      for (const store of STORES) created.createObjectStore(store);
    },
  }),
);

type Transaction = IDBPTransaction<Schema, typeof STORES, "readwrite">;

/** Commits at once. Left alone, a transaction waits for the page, and is lost if the page is left first. */
async function write(requests: (all: Transaction) => unknown[]): Promise<void> {
  const all = (await database()).transaction(STORES, "readwrite");
  await Promise.all([...requests(all), all.commit(), all.done]);
}

/** An array sorts after every string. */
const marksOf = (id: string): IDBKeyRange => IDBKeyRange.bound([id], [id, []]);

export function withMarks(grading: SavedGrading, marks: ReadonlyMap<string, Manual>): SavedGrading {
  const students = grading.results.students.map((result) => {
    const manual = marks.get(result.student.key);
    return manual ? { ...result, manual } : result;
  });
  return { ...grading, results: { ...grading.results, students } };
}

export async function listGradings(): Promise<Summary[]> {
  return (await (await database()).getAll("summaries")).sort((a, b) => b.savedAt - a.savedAt);
}

export async function loadGrading(id: string): Promise<SavedGrading | undefined> {
  const db = await database();
  const [grading, marks] = await Promise.all([db.get("gradings", id), db.getAll("marks", marksOf(id))]);
  return grading && withMarks(grading, new Map(marks.map(({ student, manual }) => [student, manual])));
}

/** `clearsMarks` is for after a refused write, when the stored marks may be older than those in the results. */
export async function saveGrading(grading: SavedGrading, clearsMarks: boolean): Promise<void> {
  const { id, results } = grading;
  const summary = { id, title: results.lab.title, students: results.students.length, savedAt: Date.now() };
  await write((all) => [
    all.objectStore("summaries").put(summary, id),
    all.objectStore("gradings").put(grading, id),
    clearsMarks && all.objectStore("marks").delete(marksOf(id)),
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
