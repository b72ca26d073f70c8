import { useEffect, useRef, useState } from "preact/hooks";
import { messageOf } from "../../core/base/messageOf.ts";
import { counted, listed } from "../../core/base/words.ts";
import { readState } from "../storage/classroomState.ts";
import { describeWork } from "../storage/describeWork.ts";
import { clearWork, mergeFile, replacesLabForm, swapWork } from "../storage/openWork.ts";
import { readAll, storageTrouble } from "../storage/store.ts";
import { holdsWork, saveWorkToFile } from "../storage/workFile.ts";
import { listGradings } from "../teach/grade/database.ts";
import type { GradingInFile } from "../teach/grade/gradingBackup.ts";
import { type Backup, checkFits, gradingsCode, readBackup } from "./backup.ts";

const MOST_NAMED = 5;

type Opened = Backup & { name: string };

interface Outcome {
  message: string;
  /** A file that waits for a decision about the work already here. */
  waiting?: Opened;
  /** What helps to tell whose each is. */
  clues?: string[];
  /** What was cleared, in case the download was cancelled. It lasts as long as the page. */
  cleared?: Backup;
}

export interface BackupActions extends Outcome {
  gradingsHere: number;
  save(): void;
  saveAndClear(): void;
  open(file: File): void;
  /** These two answer the question about the file that waits. */
  merge(): void;
  swap(): void;
  putBack(cleared: Backup): void;
  say(message: string): void;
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

function damageIn({ damaged = [] }: Backup): string {
  if (damaged.length === 0) return "";
  const more = damaged.length > MOST_NAMED ? [`${damaged.length - MOST_NAMED} more`] : [];
  return ` Damaged in the file, and so left out: ${listed([...damaged.slice(0, MOST_NAMED), ...more])}.`;
}

/** What else there is to say once a file's records are in. */
async function finish(opened: Opened): Promise<string> {
  const refused = storageTrouble.peek()
    ? " But this browser could not store all of it, so some will not be on the next page. Keep the file."
    : "";
  return `${refused}${await loadGradings(opened.gradings)}${damageIn(opened)}`;
}

async function merge(opened: Opened): Promise<Outcome> {
  const hadWork = holdsWork(readAll());
  const isNews = mergeFile(opened.name, opened.records);
  const merged = isNews
    ? "is merged in. Where work differed, the editor has the newer, and History the older."
    : "was all here already.";
  return { message: `The work from ${opened.name} ${hadWork ? merged : "is back."}${await finish(opened)}` };
}

async function swap(opened: Opened): Promise<Outcome> {
  const { fileName, taken } = swapWork(opened.records);
  return {
    message: `The work from ${opened.name} is back. The work that was here is in ${fileName}.${await finish(opened)}`,
    cleared: { records: taken, gradings: [] },
  };
}

async function offer(opened: Opened): Promise<Outcome> {
  if (Object.keys(opened.records).length + opened.gradings.length === 0)
    return { message: `${opened.name} has no work to open, so nothing was changed.${damageIn(opened)}` };
  const [owner, here] = [readState("owner"), readAll()];
  if (!owner && !(holdsWork(here) && holdsWork(opened.records))) return merge(opened);
  const inFile = `The file has ${describeWork(opened.records)}.`;
  if (owner)
    return {
      message: `Is ${opened.name} your own? It will go into the account of ${owner.name}.`,
      clues: [inFile],
      waiting: opened,
    };
  const clues = [inFile, `This browser has ${describeWork(here)}.`];
  if (replacesLabForm(opened.records))
    clues.push(
      "In the lab builder, the file's version of a lab will take the place of the one here. Undo brings it back.",
    );
  return {
    message: `There is already work in this browser. Is it yours, and is ${opened.name} yours too?`,
    clues,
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
    clearWork();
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
    merge: () => act(async (last) => (last.waiting ? merge(last.waiting) : last)),
    swap: () => act(async (last) => (last.waiting ? swap(last.waiting) : last)),
    putBack: (cleared) =>
      act(async (last) => (last.cleared ? offer({ name: "the cleared copy", ...cleared }) : last)),
    say: (message) => act(async () => ({ message })),
  };
}
