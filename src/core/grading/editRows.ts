/** What an instructor can do to a class's rows. Every attempt is already checked, so none of it runs any code. */
import { InputError } from "../base/inputError.ts";
import { attemptsOf, countedAttempt, inserted } from "./attempts.ts";
import { joinComments } from "./manualEdit.ts";
import { marksIn, questionsOn, withContexts, withMark } from "./manualMarks.ts";
import { type Attempt, allRows, noManual, type Results, type StudentResult } from "./results.ts";
import { settled } from "./settle.ts";

/** Gives the key that is asked for, or one like it that no row has. */
export function keyMaker(rows: readonly StudentResult[]): (wanted: string) => string {
  const taken = new Set(rows.map(({ student }) => student.key));
  return (wanted) => {
    let key = wanted;
    for (let copy = 2; taken.has(key); copy++) key = `${wanted}#${copy}`;
    taken.add(key);
    return key;
  };
}

function rowIn(rows: readonly StudentResult[], key: string): StudentResult {
  const row = rows.find(({ student }) => student.key === key);
  if (!row) throw new InputError("That student's row is no longer there.");
  return row;
}

function attemptIn(row: StudentResult, id: string): Attempt {
  const attempt = attemptsOf(row).find((one) => one.id === id);
  if (!attempt) throw new InputError(`${row.student.name} has no such attempt.`);
  return attempt;
}

function replaced(results: Results, old: StudentResult, ...rows: StudentResult[]): Results {
  return settled({ ...results, students: results.students.flatMap((row) => (row === old ? rows : row)) });
}

/** Choosing the latest is no choice, so that a still later attempt will count. */
export function countAttempt(results: Results, key: string, id: string): Results {
  const row = rowIn(results.students, key);
  const isLatest = attemptIn(row, id).id === countedAttempt(attemptsOf(row))?.id;
  return replaced(results, row, { ...row, chosen: isLatest ? undefined : id });
}

/**
 * Makes two rows one student's, under the first one's name unless only the other has an id. Both comments are kept.
 * Where both have a mark in one box, the one for the code that now counts is kept.
 */
export function mergeRows(results: Results, key: string, otherKey: string): Results {
  if (key === otherKey) throw new InputError("Choose two different rows to merge.");
  const { lab, students } = results;
  const [first, second] = [rowIn(students, key), rowIn(students, otherKey)];
  const [kept, other] = second.student.lmsId && !first.student.lmsId ? [second, first] : [first, second];
  const attempts = students
    .filter((row) => row === kept || row === other)
    .flatMap(attemptsOf)
    .reduce<Attempt[]>((all, one) => (all.some(({ id }) => id === one.id) ? all : inserted(all, one)), []);
  const without = { ...results, students: students.filter((row) => row !== other) };
  const merged = replaced(without, kept, {
    ...kept,
    ...(attempts.length > 0 && { attempts }),
    chosen: undefined,
  });
  const row = rowIn(merged.students, kept.student.key);

  const [ours, theirs] = [withContexts(lab, kept), withContexts(lab, other)];
  const inQuestion = new Set(questionsOn(lab, { ...row, manual: ours }).map(({ box }) => box));
  const manual = [...marksIn(theirs)]
    .filter(([box]) => !marksIn(ours).has(box) || inQuestion.has(box))
    .reduce((all, [box, points]) => withMark(all, box, points, theirs.givenFor?.[box]), {
      ...ours,
      comment: joinComments("", ours.comment, theirs.comment),
    });
  return replaced(merged, row, { ...row, manual });
}

/** Gives an attempt a row of its own. The marks and the comment stay with the other attempts. */
export function splitRow(results: Results, key: string, id: string): Results {
  const row = rowIn(results.students, key);
  const attempt = attemptIn(row, id);
  const rest = attemptsOf(row).filter((one) => one.id !== id);
  const [next] = rest;
  if (!next) throw new InputError(`${row.student.name} has only one attempt, so there is nothing to split.`);
  const newKey = keyMaker(allRows(results));
  const { from } = attempt;
  const sharesSender = rest.some((one) => one.from.key === from.key);
  // An LMS's id belongs to one row, and goes with the work that the LMS sent under it.
  const takesId = !sharesSender && from.lmsId !== undefined && from.key === key;
  const stays = takesId ? { ...next.from, key: newKey(next.from.key) } : row.student;
  const { lms: _, lmsId: __, ...nameAlone } = from;
  const goes = takesId ? row.student : { ...(sharesSender ? nameAlone : from), key: newKey(from.key) };
  return replaced(
    results,
    row,
    { ...row, student: stays, attempts: rest, manual: withContexts(results.lab, row) },
    {
      ...row,
      student: goes,
      // Under its new key, it is no longer given the other student's extensions.
      attempts: [{ ...attempt, from: goes, sender: attempt.sender ?? from.key }],
      manual: noManual(),
    },
  );
}

export function removeRows(results: Results, keys: readonly string[]): Results {
  const gone = keys.map((key) => rowIn(results.students, key));
  const students = results.students.filter((row) => !gone.includes(row));
  return settled({ ...results, students, removed: [...results.removed, ...gone] });
}

export function restoreRow(results: Results, key: string): Results {
  const back = rowIn(results.removed, key);
  const removed = results.removed.filter((row) => row !== back);
  return settled({ ...results, students: [...results.students, back], removed });
}
