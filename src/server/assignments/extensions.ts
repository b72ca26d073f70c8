/** A class's list of extensions. Each is stored with its student, so one that names nobody surely is not stored. */
import { compareText, groupBy } from "../../core/base/collections.ts";
import { InputError } from "../../core/base/inputError.ts";
import { emptyRow } from "../../core/grading/attempts.ts";
import { holdersOf } from "../../core/grading/extensionList.ts";
import type { ExtensionChanges, UnplacedExtension } from "../../core/protocol/shapes.ts";
import type { Assignment, Database } from "../db/tables.ts";
import { labIn } from "../grading/storedLab.ts";
import { decide, type OwnExtension } from "./markings.ts";
import { studentsOf } from "./results.ts";

/** As in any list, a new date from the same place corrects the old one. */
function changed(old: OwnExtension[], added: OwnExtension[], removed: OwnExtension[]): OwnExtension[] {
  const kept = old.filter(({ at, from }) => !removed.some((one) => one.at === at && one.from === from));
  // One file may have a student twice, by name and by id. The later date stands.
  const all = [...kept, ...added.toSorted((a, b) => compareText(a.at, b.at))];
  return [...new Map(all.map(({ at, from }) => [from, { at, from }])).values()];
}

/** Gives those to add that fit no student, or several. */
export async function changeExtensions(
  db: Database,
  assignment: Assignment,
  { add = [], remove = [] }: ExtensionChanges,
): Promise<UnplacedExtension[]> {
  if (add.length > 0 && !labIn(assignment).due) throw new InputError("This lab has no deadline to extend.");
  const holders = holdersOf([...add, ...remove], (await studentsOf(db, assignment)).map(emptyRow));
  const keyOf = (one: (typeof add)[number]): string | undefined => {
    const [holder, other] = holders.get(one) ?? [];
    return other ? undefined : holder?.student.key;
  };
  const [added, removed] = [groupBy(add, keyOf), groupBy(remove, keyOf)];
  // In one order, so that two lists at once do not wait for each other's rows.
  const keys = [...new Set([...added.keys(), ...removed.keys()])].filter((key) => key !== undefined).sort();
  await db.transaction().execute(async (transaction) => {
    for (const key of keys)
      await decide(transaction, assignment, key, ({ extensions }) => ({
        extensions: changed(extensions, added.get(key) ?? [], removed.get(key) ?? []),
      }));
  });
  return (added.get(undefined) ?? []).map((one) => ({
    student: one.student,
    fits: (holders.get(one) ?? []).map(({ student }) => student.name).sort(),
  }));
}
