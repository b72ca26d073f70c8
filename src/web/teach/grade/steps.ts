/** Changes to the open grading, other than a typed mark. Each is listed, and can be undone. */
import { signal } from "@preact/signals";
import type { Results } from "../../../core/grading/results.ts";
import { withoutStep, withStep } from "../../../core/grading/undo.ts";
import { keepGrading, openGrading } from "./gradings.ts";

/** What the last press of Undo did, until the next change. */
export const undoing = signal<{ grading: string; label: string; changes: string[] } | undefined>(undefined);
/** Counts the times that something was undone or taken away, which a gradebook may have brought. */
export const takenBack = signal(0);

export function change(label: string, results: Results): void {
  const grading = openGrading.peek();
  if (!grading) return;
  undoing.value = undefined;
  keepGrading({ ...grading, ...withStep(grading, label, results) });
}

export function undo(): void {
  const grading = openGrading.peek();
  const last = grading?.steps.at(-1);
  if (!grading || !last) return;
  const { changes, ...history } = withoutStep(grading);
  takenBack.value++;
  undoing.value = { grading: grading.id, label: last.label, changes };
  keepGrading({ ...grading, ...history });
}
