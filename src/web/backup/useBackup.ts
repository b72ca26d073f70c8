import { useEffect, useRef, useState } from "preact/hooks";
import { messageOf } from "../../core/base/messageOf.ts";
import { counted } from "../../core/base/words.ts";
import { readState } from "../storage/classroomState.ts";
import { readAll, replaceAll, storageTrouble } from "../storage/store.ts";
import { holdsWork, saveWorkToFile } from "../storage/workFile.ts";
import { listGradings } from "../teach/grade/database.ts";
import type { GradingInFile } from "../teach/grade/gradingBackup.ts";
import { type Backup, checkFits, gradingsCode, readBackup } from "./backup.ts";

type Opened = Backup & { name: string };

interface Outcome {
  message: string;
  /** A file that waits for a decision about the work already here. */
  waiting?: Opened;
  /** What was cleared, in case the download was cancelled. It lasts as long as the page. */
  cleared?: Backup;
}

export interface BackupActions extends Outcome {
  gradingsHere: number;
  save(): void;
  saveAndClear(): void;
  open(file: File): void;
  swap(opened: Opened): void;
  putBack(cleared: Backup): void;
  cancel(): void;
}

const countGradings = async (): Promise<number> => (await listGradings().catch(() => [])).length;

async function gradingsToSave(): Promise<GradingInFile[]> {
  const gradings = await (await gradingsCode()).allGradings();
  checkFits(gradings);
  return gradings;
}

async function loadGradings(gradings: GradingInFile[]): Promise<string> {
  if (gradings.length === 0) return "";
  try {
    await (await gradingsCode()).addGradings(gradings);
    return ` It has ${counted(gradings.length, "grading")}, now on the Teach page for anyone who uses this browser.`;
  } catch {
    return " But this browser could not store its gradings. Keep the file.";
  }
}

async function load({ name, records, gradings }: Opened): Promise<Outcome> {
  replaceAll(records);
  const refused = storageTrouble.peek()
    ? " But this browser could not store it, so it will not be on the next page. Keep the file."
    : "";
  return { message: `The work from ${name} is back.${refused}${await loadGradings(gradings)}` };
}

async function addToAccount({ name, records }: Opened): Promise<Outcome> {
  (await import("../classroom/sync/personalWork.ts")).addWork(records);
  return {
    message: `The work from ${name} is added. Where code differed, the editor has the newer, and History the older.`,
  };
}

async function offer(opened: Opened): Promise<Outcome> {
  const owner = readState("owner");
  if (owner)
    return {
      message: `The work in ${opened.name} will go into the account of ${owner.name}. Is it your own?`,
      waiting: opened,
    };
  if (!holdsWork(readAll())) return load(opened);
  return {
    message: "There is already work in this browser. It may be someone else's, so the two will not be mixed.",
    waiting: opened,
  };
}

/** Gradings hold other people's marks, so they are saved and cleared only when asked for. */
export function useBackup(withGradings: boolean): BackupActions {
  const [outcome, setOutcome] = useState<Outcome>({ message: "" });
  const [gradingsHere, setGradingsHere] = useState(0);
  const queue = useRef(Promise.resolve(outcome));
  useEffect(() => void countGradings().then(setGradingsHere), [outcome]);

  /** Runs actions one at a time, and gives each the outcome of the one before. */
  function act(action: (last: Outcome) => Promise<Outcome>): void {
    queue.current = queue.current.then(action).catch((error) => ({
      message: `${messageOf(error)} Nothing was changed.`,
    }));
    void queue.current.then(setOutcome);
  }

  async function saveFile(): Promise<Backup & { fileName: string }> {
    const gradings = withGradings ? await gradingsToSave() : [];
    return { records: readAll(), gradings, fileName: saveWorkToFile(gradings) };
  }

  const leftOut =
    gradingsHere > 0 && !withGradings
      ? " The gradings are not in the file, and are still in this browser."
      : "";

  async function saveAndClear(last: Outcome): Promise<Outcome> {
    // A double click must not follow the real file with an empty one.
    if (last.cleared && !holdsWork(readAll()) && !(withGradings && (await countGradings()) > 0)) return last;
    const { fileName, ...cleared } = await saveFile();
    replaceAll({});
    const stuck = withGradings
      ? await (await gradingsCode()).removeGradings(cleared.gradings).then(
          () => "",
          () => " The gradings could not be cleared. Delete them on the Teach page.",
        )
      : "";
    return {
      message: `Your work is in ${fileName}, and is gone from this browser.${leftOut}${stuck} Take the file with you, then close this tab.`,
      cleared,
    };
  }

  return {
    ...outcome,
    gradingsHere,
    save: () =>
      act(async () => ({
        message: `Your work is in ${(await saveFile()).fileName}. It is still in this browser too.${leftOut}`,
      })),
    saveAndClear: () => act(saveAndClear),
    open: (file) => act(async () => offer({ name: file.name, ...(await readBackup(file)) })),
    swap: (opened) =>
      act(async (last) => {
        if (!last.waiting) return last;
        if (readState("owner")) return addToAccount(opened);
        saveWorkToFile();
        return load(opened);
      }),
    putBack: (cleared) =>
      act(async (last) => (last.cleared ? offer({ name: "this browser", ...cleared }) : last)),
    cancel: () => act(async () => ({ message: "Nothing was changed." })),
  };
}
