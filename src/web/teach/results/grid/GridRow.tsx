import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Mark } from "../../../../core/grading/marks.ts";
import { pointsText, totalText } from "../../../../core/grading/reports/wording.ts";
import type { Lab } from "../../../../core/labs/lab.ts";
import { Points } from "../Points.tsx";
import type { StudentRow } from "../rows.ts";

export interface RowActions {
  open(key: string, exercise?: string): void;
  focus(key: string, column: number): void;
}

interface Props {
  lab: Lab;
  row: StudentRow;
  hasLateness: boolean;
  /** The column that Tab stops at, if it is in this row. */
  stop: number | undefined;
  actions: RowActions;
}

/** Lateness in a few words. The student's dialog gives the reasons. */
function shortLateness({ lateness: { kind, days, text }, penalty }: Mark): string {
  if (kind === "unknown") return "Not known";
  if (kind === "late" && days === undefined) return "Late";
  return penalty > 0 ? `${text} (−${pointsText(penalty)})` : text;
}

function cellsOf({ lab, row, hasLateness, stop, actions }: Props): JSX.Element {
  const { key, result, mark, flags } = row;
  const { student, manual } = result;
  const button = (column: number, contents: ComponentChildren, exercise?: string): JSX.Element => (
    <button
      type="button"
      tabIndex={column === stop ? 0 : -1}
      onFocus={() => actions.focus(key, column)}
      onClick={() => actions.open(key, exercise)}
    >
      {contents}
    </button>
  );
  const total = (
    <>
      <strong>{totalText(mark)}</strong>
      {manual.total !== undefined && mark.total !== undefined && <small> manual</small>}
    </>
  );
  const name = (
    <>
      <bdi>{student.name}</bdi> <small>{student.lmsId}</small>
    </>
  );
  const hasComment = manual.comment.trim() !== "";
  const notes = (
    <>
      {flags.map((flag) => [<mark key={flag}>{flag}</mark>, " "])}
      {hasComment && <small>Comment</small>}
      {flags.length === 0 && !hasComment && <span class="visually-hidden">None</span>}
    </>
  );
  const afterExercises = lab.exercises.length + 2;
  const lateness = shortLateness(mark) || <span class="visually-hidden">Not late</span>;
  return (
    <tr>
      <th scope="row">{button(0, name)}</th>
      <td>{button(1, total)}</td>
      {lab.exercises.map((exercise, index) => (
        <td key={exercise.id}>{button(index + 2, <Points row={row} exercise={exercise} />, exercise.id)}</td>
      ))}
      {hasLateness && <td data-lateness={mark.lateness.kind}>{button(afterExercises, lateness)}</td>}
      <td>{button(afterExercises + Number(hasLateness), notes)}</td>
    </tr>
  );
}

export function GridRow(props: Props): JSX.Element {
  return useMemo(() => cellsOf(props), [props.lab, props.row, props.hasLateness, props.stop, props.actions]);
}
