import { type Records, workFileText } from "../../core/work/record.ts";
import { isKeyOf, ROWS } from "../../core/work/table.ts";
import { download } from "../ui/download.ts";
import { readAll } from "./store.ts";

/** Whether there is more here than a trail of lessons visited. */
export function holdsWork(records: Records): boolean {
  return Object.keys(records).some((key) => !isKeyOf(ROWS.lastLesson, key) && !isKeyOf(ROWS.visit, key));
}

/** Downloads all that is saved, with whatever the browser refused to store. Gives the file's name. */
export function saveWorkToFile(gradings: readonly unknown[] = [], records: Records = readAll()): string {
  const savedAt = new Date().toISOString();
  const text = workFileText(records, savedAt, gradings.length > 0 ? gradings : undefined);
  const fileName = `stepwise-work-${savedAt.slice(0, 10)}.json`;
  download(fileName, text, "application/json");
  return fileName;
}
