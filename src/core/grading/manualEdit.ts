import type { Manual } from "./results.ts";

/** Only the boxes that were changed, so that two people can mark the same student. Null empties one. */
export interface ManualEdit {
  points?: Record<string, number | null>;
  total?: number | null;
  comment?: string;
}

export function editBetween(before: Manual, after: Manual): ManualEdit {
  const changed = Object.keys({ ...before.points, ...after.points }).filter(
    (id) => before.points[id] !== after.points[id],
  );
  return {
    points: Object.fromEntries(changed.map((id) => [id, after.points[id] ?? null])),
    ...(before.total !== after.total && { total: after.total ?? null }),
    ...(before.comment !== after.comment && { comment: after.comment }),
  };
}

export function joinEdits(first: ManualEdit, second: ManualEdit): ManualEdit {
  return { ...first, ...second, points: { ...first.points, ...second.points } };
}

export function withEdit(manual: Manual, edit: ManualEdit): Manual {
  const { points = {}, total, comment = "" } = joinEdits(manual, edit);
  const entered = Object.entries(points).flatMap(([id, mark]) =>
    mark === null ? [] : [[id, mark] as const],
  );
  return { points: Object.fromEntries(entered), ...(typeof total === "number" && { total }), comment };
}
