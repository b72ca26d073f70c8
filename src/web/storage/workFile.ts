import { isPresent, type Records, workFileText } from "../../core/work/record.ts";
import { isKeyOf, ROWS } from "../../core/work/table.ts";
import { download } from "../ui/download.ts";
import { readAll } from "./store.ts";

/** Whether a key is more than the trail of lessons visited. */
export const isWorkKey = (key: string): boolean =>
  ![ROWS.lastLesson, ROWS.visit, ROWS.begun].some((row) => isKeyOf(row, key));

export function holdsWork(records: Records): boolean {
  return Object.entries(records).some(([key, value]) => isPresent(value) && isWorkKey(key));
}

/** Downloads all that is saved, with whatever the browser refused to store. Gives the file's name. */
export function saveWorkToFile(gradings: readonly unknown[] = [], records: Records = readAll()): string {
  const savedAt = new Date().toISOString();
  const text = workFileText(records, savedAt, gradings.length > 0 ? gradings : undefined);
  const fileName = `stepwise-work-${savedAt.slice(0, 10)}.json`;
  download(fileName, text, "application/json");
  return fileName;
}
