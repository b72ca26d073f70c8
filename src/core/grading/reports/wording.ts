import { isMissing } from "../marks.ts";
import type { Results, StudentResult } from "../results.ts";

const NAMES = new Intl.Collator("en", { numeric: true });

/** Namesakes go by their keys, so that the order never depends on that of the files. */
export function byName(students: readonly StudentResult[]): StudentResult[] {
  return students.toSorted(
    ({ student: a }, { student: b }) => NAMES.compare(a.name, b.name) || NAMES.compare(a.key, b.key),
  );
}

export function rounded(points: number): number {
  return Number(points.toFixed(2));
}

/** Undefined points mean a fault, unless the row is still waiting or its student is missing. */
export function pointsText(points: number | undefined, row?: StudentResult): string {
  if (points !== undefined) return String(rounded(points));
  if (row && isMissing(row)) return "no mark";
  return row?.waiting ? "waiting" : "fault";
}

export function titleOf({ exercises }: Results, id: string): string {
  return exercises[id]?.title ?? id;
}

export type Shade = "fail" | "full" | "part" | "none";

/** How a mark is coloured in a grid. `fail` is for a fault. */
export function shadeOf(points: number | undefined, most: number): Shade {
  if (points === undefined) return "fail";
  return points >= most ? "full" : points > 0 ? "part" : "none";
}
