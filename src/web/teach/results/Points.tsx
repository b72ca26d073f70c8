import type { JSX } from "preact";
import { pointsText, shadeOf } from "../../../core/grading/reports/wording.ts";
import type { LabExercise } from "../../../core/labs/lab.ts";
import type { StudentRow } from "./rows.ts";

/** A student's mark for one exercise. */
export function Points({ row, exercise }: { row: StudentRow; exercise: LabExercise }): JSX.Element {
  const { work, manual, waiting } = row.result;
  const points = row.mark.points[exercise.id];
  const isManual = manual.points[exercise.id] !== undefined;
  if (!work[exercise.id] && !isManual) return <span class="graded-points">missing</span>;
  if (waiting && !isManual) return <span class="graded-points">waiting</span>;
  return (
    <span class="graded-points" data-shade={shadeOf(points, exercise.points)}>
      {pointsText(points)}
      {points !== undefined && <small>/{exercise.points}</small>}
      {isManual && <small> manual</small>}
    </span>
  );
}
