/** The grading that the page shows, and the list of saved ones. Each change is saved at once. */
import { signal } from "@preact/signals";
import type { Manual, Results } from "../../../core/grading/results.ts";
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
  const shown = openGrading.peek();
  const isNew = shown?.id !== grading.id;
  openGrading.value = grading;
  const saved = database
    .saveGrading(grading, isNew || isUnsaved.peek() ? undefined : shown.results)
    .then(() => {
      isUnsaved.value = false;
    });
  void saving(saved);
  if (isNew) database.rememberOpen(grading.id).catch(() => undefined);
}

/** Each class is a grading of its own, even of the same lab. */
export function keepNew({ matches, ...results }: Results): void {
  keepGrading({ id: database.newId(), results, matches, steps: [] });
  // Safari erases a site's storage after a week without a visit. `navigator.storage` is absent on plain HTTP.
  navigator.storage?.persist().catch(() => undefined);
}

export function setManual(student: string, manual: Manual): void {
  const shown = openGrading.peek();
  if (!shown) return;
  openGrading.value = { ...shown, results: database.withMarks(shown.results, [{ student, manual }]) };
  void saving(database.saveMark(shown.id, student, manual));
}

export function removeGrading(id: string): Promise<void> {
  return saving(database.deleteGrading(id));
}
