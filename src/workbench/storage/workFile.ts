import { download } from "../download.ts";
import { isRecord, readAll, WORK_VERSION } from "./store.ts";

const FORMAT = "stepwise-work";
export const MAX_FILE_BYTES = 20_000_000;

export type Records = Record<string, unknown>;

/** Whether there is more here than a trail of lessons visited. */
export function holdsWork(records: Records): boolean {
  return Object.keys(records).some((key) => key !== "last-lesson" && !key.startsWith("visit:"));
}

/** Downloads all that is saved, with whatever the browser refused to store. Gives the file's name. */
export function saveWorkToFile(): string {
  const savedAt = new Date().toISOString();
  const text = JSON.stringify(
    { format: FORMAT, version: WORK_VERSION, savedAt, records: readAll() },
    null,
    1,
  );
  const fileName = `stepwise-work-${savedAt.slice(0, 10)}.json`;
  download(fileName, text, "application/json");
  return fileName;
}

function parseOrUndefined(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Throws an error for the learner if this is not a file of saved work. */
export async function readWorkFile(file: File): Promise<Records> {
  if (file.size > MAX_FILE_BYTES) throw new Error(`${file.name} is too big to be a file of saved work.`);
  const content = parseOrUndefined(await file.text());
  if (!isRecord(content) || content.format !== FORMAT || !isRecord(content.records)) {
    throw new Error(
      `${file.name} is not a file of saved work, or it is damaged. Look for stepwise-work-….json.`,
    );
  }
  if (content.version !== WORK_VERSION) {
    throw new Error(`${file.name} was saved by another version of Stepwise, which this one cannot read.`);
  }
  return content.records;
}
