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

/** Each line is followed by how often it has come so far, so that blank and repeated lines are told apart. */
function numberedLines(text: string): string[] {
  const seen = new Map<string, number>();
  return (text === "" ? [] : text.split("\n")).map((line) => {
    seen.set(line, (seen.get(line) ?? 0) + 1);
    return `${line}\n${seen.get(line)}`;
  });
}

/**
 * Two people changed `was`, each without seeing the other's text. Every line that either wrote is kept, and a changed
 * line keeps its place.
 */
export function joinComments(was: string, theirs: string, mine: string): string {
  if (theirs === was || theirs === mine) return mine;
  const [old, own, other] = [
    new Set(numberedLines(was)),
    new Set(numberedLines(mine)),
    numberedLines(theirs),
  ];
  const isDropped = (line: string): boolean => old.has(line) && !own.has(line);
  const places = new Map(other.map((line, index) => [line, index]));
  const slots = [...other.map((line) => (isDropped(line) ? [] : [line])), []];
  let [from, added]: [number, string[]] = [0, []];
  function addBefore(next: number): void {
    const replaced = added.length > 0 ? other.slice(from, next).findIndex(isDropped) : -1;
    slots[replaced < 0 ? next : from + replaced]?.unshift(...added);
    [from, added] = [next + 1, []];
  }
  for (const line of own) {
    const place = places.get(line);
    if (place !== undefined) addBefore(place);
    else if (!old.has(line)) added.push(line);
  }
  addBefore(other.length);
  return slots.flatMap((lines) => lines.map((line) => line.slice(0, line.indexOf("\n")))).join("\n");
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
