import type { HandIn } from "../../core/labs/handIn.ts";
import type { Lab } from "../../core/labs/lab.ts";
import type { Records } from "../../core/work/record.ts";
import { placeOf, ROWS } from "../../core/work/table.ts";
import { type Draft, openDraft } from "../storage/draft.ts";
import { readAll, replaceAll, type Slot, slot } from "../storage/store.ts";
import type { LabTask, LabView } from "./labView.ts";

export function draftOf(lab: Lab, { id, starter }: LabTask): Draft {
  return openDraft(placeOf(lab), id, starter);
}

export function studentName(lab: Lab): Slot<string> {
  return slot(ROWS.studentName, placeOf(lab));
}

export function isAttempt(source: string, { starter }: LabTask): boolean {
  return ![starter.trim(), ""].includes(source.trim());
}

/** What is in the editors now, leaving out tasks that have not been started. */
export function currentWork({ lab, tasks }: LabView): HandIn["work"] {
  const entries = tasks.flatMap((task) => {
    const source = draftOf(lab, task).source();
    return isAttempt(source, task) ? [[task.id, { source, packHash: task.packHash }] as const] : [];
  });
  return Object.fromEntries(entries);
}

/** Whether this browser has code for the lab, in a draft or its history, that may not be the hand-in's author's. */
export function holdsOtherWork({ lab, tasks }: LabView, { work }: HandIn): boolean {
  return tasks.some((task) => {
    const draft = draftOf(lab, task);
    const sources = [draft.source(), ...draft.versions().map(({ source }) => source)];
    return sources.some((source) => isAttempt(source, task) && source !== work[task.id]?.source);
  });
}

/** Puts a hand-in's code into the editors. What each one held goes into its history. */
export function restoreHandIn({ lab, tasks }: LabView, { name, work }: HandIn): void {
  for (const task of tasks) {
    const source = work[task.id]?.source;
    if (source !== undefined) draftOf(lab, task).replace(source, "handIn");
  }
  studentName(lab).set(name);
}

/** Swaps everything saved for this lab (drafts, history, hints, checks, name) for `records`, and gives it back. */
export function swapLabRecords(lab: Lab, records: Records): Records {
  const others: Records = {};
  const taken: Records = {};
  for (const [key, value] of Object.entries(readAll())) {
    (key.split(":")[1] === placeOf(lab) ? taken : others)[key] = value;
  }
  replaceAll({ ...others, ...records });
  return taken;
}
