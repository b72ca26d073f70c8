import { marksIn, TOTAL, withMark } from "./manualMarks.ts";
import type { Manual } from "./results.ts";

/** Only the boxes that were changed, so that two people can mark the same student. Null empties one. */
export interface ManualEdit {
  points?: Record<string, number | null>;
  total?: number | null;
  /** What the marker had in front of them for each of those boxes. */
  givenFor?: Manual["givenFor"];
  comment?: string;
  /** The comment that the marker changed. With it, whatever someone else has written meanwhile is kept. */
  commentWas?: string;
}

export function editBetween(before: Manual, after: Manual): ManualEdit {
  const [old, now] = [marksIn(before), marksIn(after)];
  const contextIn = ({ givenFor }: Manual, box: string): string => JSON.stringify(givenFor?.[box]);
  const changed = [...new Set([...old.keys(), ...now.keys()])].filter(
    (box) => old.get(box) !== now.get(box) || contextIn(before, box) !== contextIn(after, box),
  );
  const { [TOTAL]: total, ...points } = Object.fromEntries(changed.map((box) => [box, now.get(box) ?? null]));
  const contexts = Object.entries(after.givenFor ?? {}).filter(([box]) => changed.includes(box));
  return {
    points,
    ...(total !== undefined && { total }),
    ...(contexts.length > 0 && { givenFor: Object.fromEntries(contexts) }),
    ...(before.comment !== after.comment && { comment: after.comment, commentWas: before.comment }),
  };
}

export function joinEdits(first: ManualEdit, second: ManualEdit): ManualEdit {
  return {
    ...first,
    ...second,
    points: { ...first.points, ...second.points },
    givenFor: { ...first.givenFor, ...second.givenFor },
    commentWas: first.comment === undefined ? second.commentWas : first.commentWas,
  };
}

/** Two people changed `was`, each without seeing the other's text. Every line that either wrote is kept. */
export function joinComments(was: string, theirs: string, mine: string): string {
  if (theirs === was || theirs === mine) return mine;
  const linesOf = (text: string): string[] => (text === "" ? [] : text.split("\n"));
  const [old, other, own] = [new Set(linesOf(was)), new Set(linesOf(theirs)), new Set(linesOf(mine))];
  return [
    ...linesOf(theirs).filter((line) => own.has(line) || !old.has(line)),
    ...linesOf(mine).filter((line) => !old.has(line) && !other.has(line)),
  ].join("\n");
}

export function withEdit(manual: Manual, edit: ManualEdit): Manual {
  const { points, total, givenFor, comment, commentWas = manual.comment } = edit;
  return Object.entries({ ...points, ...(total !== undefined && { [TOTAL]: total }) }).reduce(
    (edited, [box, mark]) => withMark(edited, box, mark ?? undefined, givenFor?.[box]),
    comment === undefined
      ? manual
      : { ...manual, comment: joinComments(commentWas, manual.comment, comment) },
  );
}
