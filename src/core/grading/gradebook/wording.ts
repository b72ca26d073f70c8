/** What the command and the page both say of a filled gradebook. */
import { listed } from "../../base/words.ts";
import type { List } from "../reports/lists.ts";
import { workLabel } from "../reports/wording.ts";
import type { Results } from "../results.ts";
import type { FilledGradebook } from "./fill.ts";
import { rowLabel, type ToConfirm } from "./matchLists.ts";

export const MOODLE_IMPORT =
  "Moodle skips a student whose mark or comment has changed there since you downloaded this worksheet, even by an earlier import. " +
  "If any has, use a new worksheet, or tick “Allow updating records that have been modified more recently in Moodle” as you upload.";

export function nameMatchText({ rowId, candidates }: ToConfirm): string {
  const rows = candidates.map(({ name, rowId: id }) => rowLabel({ name, id })).join(" or ");
  return `${rowId === undefined ? "not filled in; could be" : "filled in as"} ${rows}`;
}

/** `byName` is the list of `toConfirm`, which the command and the page settle in different ways. */
export function filledLists(filled: FilledGradebook, { students }: Results, byName: List): List[] {
  const sharing = filled.sharing.map(({ rowId, name, students: keys }) => {
    const rivals = students.filter(({ student }) => keys.includes(student.key));
    return `${rowLabel({ name, id: rowId })}: the work of ${listed(rivals.map(workLabel), "or")}`;
  });
  return [
    ["Unmatched: handed in work, but not in the gradebook", filled.unmatched],
    ["Missing: in the gradebook, but handed in nothing", filled.missing],
    ["Duplicated: not filled in, since more than one row fits", filled.duplicated],
    ["Shared rows: not filled in until you say whose work counts", sharing],
    byName,
    ["Matched by hand", filled.byHand],
    ["Groups and their members", filled.groups],
    ["Notes on the gradebook", filled.notes],
  ];
}
