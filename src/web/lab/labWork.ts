import { isAttempt } from "../../core/exercises/answer.ts";
import type { HandIn } from "../../core/labs/handIn.ts";
import type { Lab } from "../../core/labs/lab.ts";
import type { Records } from "../../core/work/record.ts";
import { isKeyOf, keyOf, placeOf, ROWS } from "../../core/work/table.ts";
import { type Draft, openDraft } from "../storage/draft.ts";
import { changeCount, readKeys, type Slot, slot } from "../storage/store.ts";
import type { LabTask, LabView } from "./labView.ts";

export function draftOf(lab: Lab, { draftId, starter }: LabTask): Draft {
  return openDraft(placeOf(lab), draftId, starter);
}

export function studentName(lab: Lab): Slot<string> {
  return slot(ROWS.studentName, placeOf(lab));
}

/** What is in the editors now, leaving out tasks that have not been started. */
export function currentWork({ lab, tasks }: LabView): HandIn["work"] {
  const entries = tasks.flatMap((task) => {
    const source = draftOf(lab, task).source();
    return isAttempt(source, task) ? [[task.id, { source, packHash: task.packHash }] as const] : [];
  });
  return Object.fromEntries(entries);
}

/** Whether this browser has work for the lab, in a draft or its history, that may not be the hand-in's author's. */
export function holdsOtherWork({ lab, tasks }: LabView, { work }: HandIn): boolean {
  return tasks.some((task) => {
    const draft = draftOf(lab, task);
    const sources = [draft.source(), ...draft.versions().map(({ source }) => source)];
    return sources.some((source) => isAttempt(source, task) && source !== work[task.id]?.source);
  });
}

/** A hand-in as saved work. It holds no time, so its work counts as the latest edit. */
export function recordsIn({ lab, tasks }: LabView, { name, work }: HandIn): Records {
  const [place, at, writer] = [placeOf(lab), Date.now(), Math.random().toString(36).slice(2)];
  const drafts = tasks.flatMap(({ id, draftId }) => {
    // A game grows out of its design, so where the two differ, the game is the later.
    const source = (work[draftId] ?? work[id])?.source;
    return source === undefined ? [] : [[keyOf(ROWS.draft, place, draftId), { source, at, writer }]];
  });
  return { ...Object.fromEntries(drafts), [keyOf(ROWS.studentName, place)]: name };
}

/** Live: a component that calls this runs again when saved work changes. */
export function hasDraft(lab: Lab): boolean {
  void changeCount.value;
  return readKeys().some((key) => isKeyOf(ROWS.draft, key) && isKeyOfLab(lab, key));
}

/** Whether a key is one of this lab's: a draft, a history, hints, a check or the name. */
export function isKeyOfLab(lab: Lab, key: string): boolean {
  return key.split(":")[1] === placeOf(lab);
}
