/** Brings stored results of any version up to date. No mark changes, but one that cannot be right is put in question. */
import type { Extension, Lab } from "../labs/lab.ts";
import { addExtensions, ownDeadlines } from "./extensionList.ts";
import { marksIn, withContexts, withMark } from "./manualMarks.ts";
import { type Manual, RESULTS_VERSION, type Results, type StudentResult } from "./results.ts";

/** Version 1 has no list of extensions or of removed rows. */
export type StoredResults = Omit<Results, "extensions" | "removed"> & Partial<Results>;

/** All that version 1 recorded of a mark's context. */
const CHANGED_SINCE_MARKED = "The work has changed since it was given a manual mark.";

function forUnknownWork(manual: Manual): Manual {
  return [...marksIn(manual)].reduce((all, [box, points]) => {
    const { work = {}, ...scale } = manual.givenFor?.[box] ?? {};
    const unknown = Object.fromEntries(Object.keys(work).map((id) => [id, "?"]));
    return withMark(all, box, points, { ...scale, work: unknown });
  }, manual);
}

function upgradedRow(lab: Lab, row: StudentResult): StudentResult {
  const manual = withContexts(lab, row);
  if (!row.remarks.includes(CHANGED_SINCE_MARKED)) return { ...row, manual };
  const remarks = row.remarks.filter((remark) => remark !== CHANGED_SINCE_MARKED);
  return { ...row, remarks, manual: forUnknownWork(manual) };
}

/** `listed` are the extensions that a browser kept beside results of version 1. */
export function upgraded(stored: StoredResults, listed: readonly Extension[] = []): Results {
  const { lab, students, removed = [], extensions = [] } = stored;
  const known = addExtensions(listed, extensions);
  const deadlines = ownDeadlines(lab, known, students);
  const unlisted = students.flatMap(({ student: { key, name }, extendedTo }) =>
    extendedTo && extendedTo > (deadlines.get(key) ?? "") ? { student: name, key, at: extendedTo } : [],
  );
  return {
    ...stored,
    version: RESULTS_VERSION,
    students: students.map((row) => upgradedRow(lab, row)),
    removed: removed.map((row) => upgradedRow(lab, row)),
    extensions: [...known, ...unlisted],
  };
}
