import { InputError } from "../../core/base/inputError.ts";
import { readOwnDeadline } from "../../core/grading/extensions.ts";
import { type ManualEdit, withEdit } from "../../core/grading/manualEdit.ts";
import { type Marked, marksIn, TOTAL, withContexts, withMark } from "../../core/grading/manualMarks.ts";
import type { Manual } from "../../core/grading/results.ts";
import type { Lab } from "../../core/labs/lab.ts";
import type { Marking } from "../../core/protocol/shapes.ts";
import type { Assignment, Database } from "../db/tables.ts";
import { labIn } from "../grading/storedLab.ts";
import { countedWork, readHandIns } from "./countedWork.ts";
import { countedAmong, handInsIn, standsFor } from "./counting.ts";
import { decide } from "./markings.ts";
import { readStandings } from "./results.ts";

/** In characters. Two people's texts are joined even when that is more than either may type. */
export const LONGEST_COMMENT = { typed: 20_000, joined: 60_000 };
export const COMMENT_TOO_LONG = `A comment can have ${LONGEST_COMMENT.typed} characters at most.`;

/** A mark for an exercise that has left the lab may be sent back as it was, or come from a page that still shows it. */
function expectExercises(lab: Lab, old: Manual, { manual, edit }: Marking): void {
  const isKnown = (id: string): boolean =>
    lab.exercises.some((exercise) => exercise.id === id) ||
    Object.hasOwn(old.points, id) ||
    Object.hasOwn(edit?.givenFor ?? {}, id);
  const stray = Object.entries({ ...manual?.points, ...edit?.points }).find(
    ([id, mark]) => id === TOTAL || (mark !== null && !isKnown(id)),
  );
  if (stray) throw new InputError(`This lab has no exercise called ${stray[0]}.`);
}

/** A comment that is too long because it was joined can still be changed, if that makes it no longer. */
function expectRoom(old: Manual, { manual, edit }: Marking, joined: string): void {
  const typed = edit?.comment ?? manual?.comment ?? "";
  const most = Math.max(LONGEST_COMMENT.typed, old.comment.length);
  if (typed.length > most || joined.length > LONGEST_COMMENT.joined) throw new InputError(COMMENT_TOO_LONG);
}

/** A mark is for what its marker saw. Where that is not said, a changed one is for the present lab and work. */
function inContext(lab: Lab, { manual: old, work }: Marked, edited: Manual, edit: ManualEdit = {}): Manual {
  const oldMarks = marksIn(old);
  let manual = edited;
  for (const [box, mark] of marksIn(edited)) {
    const isSent = (box === TOTAL ? edit.total : edit.points?.[box]) !== undefined;
    const seen = isSent ? edit.givenFor?.[box] : undefined;
    manual = withMark(
      manual,
      box,
      mark,
      seen ?? (oldMarks.get(box) === mark ? old.givenFor?.[box] : undefined),
    );
  }
  return withContexts(lab, { manual, work });
}

/** The work that counts, or that will once `handIn` is chosen. */
async function workToMark(
  db: Database,
  assignment: Assignment,
  student: string,
  handIn: Marking["handIn"],
): Promise<Marked["work"]> {
  const lab = labIn(assignment);
  const { handIns, chosen } = (await readStandings(db, assignment, lab, student))(student);
  const row = handIns.find(({ id }) => id === handIn);
  if (handIn && row?.account_id !== student)
    throw new InputError("That is not one of this student's hand-ins for this lab.");
  if (row?.set_aside) throw new InputError("That hand-in is set aside. Put it back first.");
  const standing = handIns.filter((one) => standsFor(student, one));
  const counted = countedAmong(lab, standing, handIn === undefined ? chosen : handIn);
  return counted ? countedWork(lab, counted, await readHandIns(db, handInsIn(counted))).work : {};
}

/** Changes only what `marking` names, so that two of the staff do not undo each other. */
export async function mark(
  db: Database,
  assignment: Assignment,
  student: string,
  marking: Marking,
): Promise<void> {
  const { edit, extendedTo, handIn } = marking;
  const lab = labIn(assignment);
  const work = await workToMark(db, assignment, student, handIn);
  const at = typeof extendedTo === "string" ? readOwnDeadline(lab, extendedTo) : undefined;

  await decide(db, assignment, student, ({ manual: old, extensions }) => {
    expectExercises(lab, old, marking);
    const edited = withEdit(marking.manual ?? old, edit ?? {});
    expectRoom(old, marking, edited.comment);
    // The deadline that is typed for a student is the one that they get, so no later one may stay.
    const typed = at ? [...extensions.filter((one) => one.from !== undefined && one.at <= at), { at }] : [];
    return {
      manual: inContext(lab, { manual: old, work }, edited, edit),
      extensions: extendedTo === undefined ? extensions : typed,
      chosen: handIn,
    };
  });
}
