import { isRecord } from "../../core/base/guards.ts";
import { type Records, WORK_FORMAT, WORK_VERSION } from "../../core/work/record.ts";
import type { GradingInFile } from "../teach/grade/gradingBackup.ts";
import { fileText } from "../ui/readFile.ts";

export const MAX_BACKUP_BYTES = 200_000_000;
const WHICH_FILE = "Look for stepwise-work-….json.";

/** What a file of saved work holds. */
export interface Backup {
  records: Records;
  gradings: GradingInFile[];
}

/** Only a teacher's browser needs this code. */
export const gradingsCode = (): Promise<typeof import("../teach/grade/gradingBackup.ts")> =>
  import("../teach/grade/gradingBackup.ts");

function parseOrUndefined(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}

/** Throws an error for the reader if this is not a file of saved work. */
export async function readBackup(file: File): Promise<Backup> {
  const content = parseOrUndefined(await fileText(file, MAX_BACKUP_BYTES, WHICH_FILE));
  if (!isRecord(content) || content.format !== WORK_FORMAT || !isRecord(content.records)) {
    throw new Error(`${file.name} is not a file of saved work, or it is damaged. ${WHICH_FILE}`);
  }
  if (content.version !== WORK_VERSION) {
    throw new Error(`${file.name} was saved by another version of Stepwise, which this one cannot read.`);
  }
  const gradings = content.gradings ? (await gradingsCode()).readGradings(content.gradings, file.name) : [];
  return { records: content.records, gradings };
}

/** Throws if a file that held these could not be opened again. A tenth of the limit is left for the other work. */
export function checkFits(gradings: readonly GradingInFile[]): void {
  if (new Blob([JSON.stringify(gradings, null, 1)]).size <= MAX_BACKUP_BYTES * 0.9) return;
  throw new Error("These gradings are too big for one file. On the Teach page, download and delete some.");
}
