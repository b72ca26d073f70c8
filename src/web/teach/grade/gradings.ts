/** The grading that the page shows, and the list of saved ones. Each change is saved at once. */
import { signal } from "@preact/signals";
import type { Manual, Results } from "../../../core/grading/results.ts";
import type { Extension } from "../../../core/labs/lab.ts";
import * as database from "./database.ts";

export const openGrading = signal<database.SavedGrading | undefined>(undefined);
export const savedGradings = signal<database.Summary[]>([]);
/** The browser refused to save, so what is open lasts only as long as the page. */
export const isUnsaved = signal(false);

let otherTabs: BroadcastChannel | undefined;

async function saving(write: Promise<void>): Promise<void> {
  try {
    await write;
    otherTabs?.postMessage("changed");
    savedGradings.value = await database.listGradings();
  } catch {
    isUnsaved.value = true;
  }
}

async function refresh(): Promise<void> {
  const shown = openGrading.peek();
  savedGradings.value = await database.listGradings();
  if (!shown || isUnsaved.peek()) return;
  const saved = await database.loadGrading(shown.id);
  if (openGrading.peek() === shown) openGrading.value = saved;
}

/** Reopens what was open at the last visit, and from then on follows the other tabs. */
export async function restoreGrading(): Promise<void> {
  otherTabs = new BroadcastChannel(database.CHANNEL);
  otherTabs.addEventListener("message", () => void refresh().catch(() => undefined));
  try {
    await refresh();
    const id = await database.lastOpen();
    if (id) openGrading.value = await database.loadGrading(id);
  } catch {
    isUnsaved.value = true;
  }
}

export async function showGrading(id: string | undefined): Promise<void> {
  openGrading.value = id === undefined ? undefined : await database.loadGrading(id);
  await database.rememberOpen(id).catch(() => undefined);
}

export function keepGrading(grading: database.SavedGrading): void {
  const isNew = openGrading.peek()?.id !== grading.id;
  openGrading.value = grading;
  const saved = database.saveGrading(grading, isUnsaved.peek()).then(() => {
    isUnsaved.value = false;
  });
  void saving(saved);
  if (isNew) database.rememberOpen(grading.id).catch(() => undefined);
}

/** Each class is a grading of its own, even of the same lab. */
export function keepNew(results: Results, extensions: Extension[]): void {
  keepGrading({ id: database.newId(), results, extensions });
}

export function setManual(student: string, manual: Manual): void {
  const shown = openGrading.peek();
  if (!shown) return;
  openGrading.value = database.withMarks(shown, new Map([[student, manual]]));
  void saving(database.saveMark(shown.id, student, manual));
}

/** Puts other results in a grading. Marks that were entered since they were made stay. */
export function replaceResults(grading: database.SavedGrading, results: Results): void {
  const shown = openGrading.peek();
  const latest = shown?.id === grading.id ? shown : grading;
  const marks = new Map(latest.results.students.map(({ student, manual }) => [student.key, manual]));
  keepGrading(database.withMarks({ ...latest, results }, marks));
}

export function removeGrading(id: string): Promise<void> {
  return saving(database.deleteGrading(id));
}
