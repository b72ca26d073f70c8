import type { JSX } from "preact";
import { cellText, shadeOf } from "../../../core/grading/reports/wording.ts";
import type { LabExercise } from "../../../core/labs/lab.ts";
import type { StudentRow } from "./rows.ts";

/** A student's mark for one exercise. */
export function Points({ row, exercise }: { row: StudentRow; exercise: LabExercise }): JSX.Element {
  const { work, manual, waiting } = row.result;
  const points = row.mark.points[exercise.id];
  const isManual = manual.points[exercise.id] !== undefined;
  const text = cellText(row.result, row.mark, exercise.id);
  if (!isManual && (waiting || !work[exercise.id])) return <span class="graded-points">{text}</span>;
  return (
    <span class="graded-points" data-shade={shadeOf(points, exercise.points)}>
      {text}
      {points !== undefined && <small>/{exercise.points}</small>}
      {isManual && points !== undefined && <small> manual</small>}
    </span>
  );
}
