/** A manual mark knows what it was out of and which code it was for. When either changes, it is put to the instructor. */
import { quickHash } from "../base/hash.ts";
import type { Lab } from "../labs/lab.ts";
import { outOf, toHundredths } from "../labs/points.ts";
import type { Manual, MarkContext, Results } from "./results.ts";

/** A mark goes in a box: an exercise's id, or this. */
export const TOTAL = "*";

/** A row, or as much of one as a mark is about. */
export interface Marked {
  manual: Manual;
  work: Record<string, { source: string }>;
}

/** A manual mark that does not count until the instructor has answered for it. */
export interface Question {
  box: string;
  points: number;
  /** What it was out of, if that is known. */
  was?: number;
  outOf: number;
  /** The same share of the new maximum. Absent unless the maximum has changed. */
  scaled?: number;
  hasOtherWork: boolean;
  /** The total was for a lab with other exercises. */
  hasOtherExercises: boolean;
}

export type Answer = "scale" | "keep" | "clear";

/** Each mark by its box. One for an exercise that has left the lab stays, since the exercise may come back. */
export function marksIn({ points, total }: Manual): Map<string, number> {
  return new Map(Object.entries(total === undefined ? points : { ...points, [TOTAL]: total }));
}

/** Puts a mark in a box, with what it was given for, or empties the box. */
export function withMark(
  manual: Manual,
  box: string,
  mark: number | undefined,
  context?: MarkContext,
): Manual {
  const [marks, contexts] = [marksIn(manual), new Map(Object.entries(manual.givenFor ?? {}))];
  if (mark === undefined) marks.delete(box);
  else marks.set(box, mark);
  if (mark === undefined || !context) contexts.delete(box);
  else contexts.set(box, context);
  const { [TOTAL]: total, ...points } = Object.fromEntries(marks);
  return {
    points,
    ...(total !== undefined && { total }),
    comment: manual.comment,
    ...(contexts.size > 0 && { givenFor: Object.fromEntries(contexts) }),
  };
}

/** What a mark that is given now is for. Undefined for an exercise that is not in the lab. */
export function contextOf(
  lab: Lab,
  { work }: Pick<Marked, "work">,
  box: string,
): Required<MarkContext> | undefined {
  const exercises = lab.exercises.filter(({ id }) => box === TOTAL || box === id);
  if (exercises.length === 0) return undefined;
  const hashes = exercises.map(({ id }) => [id, work[id] ? quickHash(work[id].source) : ""]);
  return { outOf: outOf({ exercises }), work: Object.fromEntries(hashes) };
}

/** A mark with no record is taken to be for the lab and the work that it is found with, if it fits them. */
function presumed(points: number, now: Required<MarkContext> | undefined): MarkContext {
  return now && points <= now.outOf ? now : { work: now?.work ?? {} };
}

/** Gives a context to each mark that has none: one from an earlier release, or typed into a file. */
export function withContexts(lab: Lab, row: Marked): Manual {
  return [...marksIn(row.manual)]
    .filter(([box]) => !row.manual.givenFor?.[box])
    .reduce(
      (manual, [box, points]) => withMark(manual, box, points, presumed(points, contextOf(lab, row, box))),
      row.manual,
    );
}

export function questionsOn(lab: Lab, row: Marked): Question[] {
  return [...marksIn(row.manual)].flatMap(([box, points]) => {
    const now = contextOf(lab, row, box);
    if (!now) return [];
    const { outOf: was, work } = row.manual.givenFor?.[box] ?? presumed(points, now);
    const [ids, marked] = [Object.keys(now.work), Object.keys(work)];
    const shared = ids.filter((id) => marked.includes(id));
    const hasOtherWork = shared.some((id) => work[id] !== now.work[id]);
    const hasOtherExercises = box === TOTAL && shared.length < Math.max(ids.length, marked.length);
    if (was === now.outOf && !hasOtherWork && !hasOtherExercises) return [];
    const scaled = was && was !== now.outOf ? toHundredths((points * now.outOf) / was) : undefined;
    return { box, points, was, outOf: now.outOf, scaled, hasOtherWork, hasOtherExercises };
  });
}

/** Scaling answers for the lab alone, so a mark that was for other code stays in question. */
export function answered(lab: Lab, row: Marked, { box, points, scaled }: Question, answer: Answer): Manual {
  const now = contextOf(lab, row, box);
  if (answer !== "scale") return withMark(row.manual, box, answer === "keep" ? points : undefined, now);
  if (!now || scaled === undefined) return row.manual;
  const marked = row.manual.givenFor?.[box]?.work;
  const work = Object.entries(now.work).map(([id, hash]) => [id, marked?.[id] ?? hash]);
  return withMark(row.manual, box, scaled, { outOf: now.outOf, work: Object.fromEntries(work) });
}

/** Whether an answer that is given for a whole class at once applies. It never leaves a mark above its maximum. */
export function takesAnswer({ points, outOf, scaled }: Question, answer: "scale" | "keep"): boolean {
  return answer === "scale" ? scaled !== undefined : points <= outOf;
}

/** A row with nothing to answer stays the same object. */
export function allAnswered(results: Results, answer: "scale" | "keep"): Results {
  const { lab } = results;
  const students = results.students.map((result) => {
    let row = result;
    for (const question of questionsOn(lab, result))
      if (takesAnswer(question, answer)) row = { ...row, manual: answered(lab, row, question, answer) };
    return row;
  });
  return { ...results, students };
}
