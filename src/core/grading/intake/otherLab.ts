/** Tells a class's work for another lab from a few students' wrong files. */
import { groupBy } from "../../base/collections.ts";
import { InputError } from "../../base/inputError.ts";
import { oneLine } from "../../base/words.ts";
import type { HandIn } from "../../labs/handIn.ts";
import type { Lab } from "../../labs/lab.ts";
import type { Candidate, Item } from "./choose.ts";
import type { ExerciseFinder } from "./exercises.ts";

/** What one student's files are for. */
export type Purpose =
  { kind: "this lab" | "other programs" | "unknown" } | { kind: "other lab"; lab: HandIn["lab"] };

/** The wrong files must outnumber the right ones by this much. */
const WRONG_FOR_EACH_RIGHT = 4;
/** A program does not say which lab it is for, so it takes more of them. */
const FEWEST = { handIns: 2, programs: 3 };

export function purposeOf(items: Item[], candidates: Candidate[], { lab, isGiven }: ExerciseFinder): Purpose {
  const handIns = items.flatMap((item) => (item.kind === "hand-in" ? [item.handIn] : []));
  if (handIns.some((one) => one.lab.id === lab.id) || candidates.some(({ claim }) => claim === "name"))
    return { kind: "this lab" };
  // A copy of this lab under another short name has no exercise of its own, and can be graded.
  const other = handIns.find(({ work }) =>
    Object.keys(work).some((id) => !lab.exercises.some((exercise) => exercise.id === id)),
  );
  if (other) return { kind: "other lab", lab: other.lab };
  if (candidates.length > 0) return { kind: "this lab" };
  const hasProgram = items.some((item) => item.kind === "text" && !isGiven(item.text));
  return { kind: hasProgram ? "other programs" : "unknown" };
}

/** Throws if the class's files are plainly not for this lab, since everyone would get 0. */
export function expectThisLab(purposes: Purpose[], lab: Lab): void {
  const count = (kind: Purpose["kind"]): number => purposes.filter((one) => one.kind === kind).length;
  const isPlain = (wrong: number, fewest: number): boolean =>
    wrong >= fewest && wrong * 2 > purposes.length && wrong >= count("this lab") * WRONG_FOR_EACH_RIGHT;
  const others = purposes.flatMap((one) => (one.kind === "other lab" ? [one.lab] : []));
  const [commonest] = [...groupBy(others, ({ id }) => id).values()].sort((a, b) => b.length - a.length);
  if (commonest && isPlain(commonest.length, FEWEST.handIns)) {
    const [other] = commonest;
    const label = ({ id, title }: HandIn["lab"]): string =>
      oneLine(other.title === lab.title ? `“${title}” (short name ${id})` : `“${title}”`);
    throw new InputError(
      `This work is for another lab: ${commonest.length} of the ${purposes.length} students handed in ${label(other)}, not ${label(lab)}. ` +
        "Nothing was graded. Choose that lab, or give this lab's files.",
    );
  }
  if (count("this lab") === 0 && isPlain(count("other programs"), FEWEST.programs))
    throw new InputError(
      `This work seems to be for another lab: none of the ${purposes.length} students has a file for an exercise of “${lab.title}”. ` +
        "Nothing was graded. Choose the lab that they were given, or give this lab's files.",
    );
}
