import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { moveByArrows } from "../../../teach/results/grid/arrows.ts";
import type { LabProps } from "../parts/classProps.ts";
import { openStudent } from "../parts/route.ts";
import { State, stateOf } from "../parts/State.tsx";
import type { LiveStudent } from "./filters.ts";

function cellsOf({ id, name, cells, handedInAt }: LiveStudent, exercises: string[]): JSX.Element {
  const at = (state: string): string | undefined => exercises.find((one) => cells[one]?.state === state);
  return (
    <tr>
      <th scope="row">
        <button type="button" onClick={() => openStudent(id, at("stuck") ?? at("trying") ?? exercises[0])}>
          <bdi>{name}</bdi>
        </button>
      </th>
      {exercises.map((exercise, index) => (
        <td key={exercise}>
          <button
            type="button"
            tabIndex={-1}
            data-number={index + 1}
            onClick={() => openStudent(id, exercise)}
          >
            <State cell={cells[exercise]} />
          </button>
        </td>
      ))}
      <td class="live-handed">
        <button type="button" tabIndex={-1} onClick={() => openStudent(id)}>
          {handedInAt ? <strong>Handed in</strong> : <small>Not handed in</small>}
        </button>
      </td>
    </tr>
  );
}

/** A class may have hundreds of rows, so one is rendered again only when its look changes. */
function Row({ student, exercises }: { student: LiveStudent; exercises: string[] }): JSX.Element {
  const look = exercises.map((id) => stateOf(student.cells[id])).join();
  return useMemo(() => cellsOf(student, exercises), [student.name, student.handedInAt, look, exercises]);
}

export function LiveTable({
  assignment,
  titles,
  students,
}: LabProps & { students: LiveStudent[] }): JSX.Element {
  const exercises = useMemo(() => assignment.lab.exercises.map(({ id }) => id), [assignment]);
  return (
    <div class="graded-grid live-grid">
      <table aria-label="Each student's exercises">
        <thead>
          <tr>
            <th scope="col">Student</th>
            {exercises.map((id, index) => (
              <th key={id} scope="col">
                {index + 1}. {titles.get(id) ?? id}
              </th>
            ))}
            <th scope="col">Hand-in</th>
          </tr>
        </thead>
        <tbody onKeyDown={moveByArrows}>
          {students.map((student) => (
            <Row key={student.id} student={student} exercises={exercises} />
          ))}
        </tbody>
      </table>
      {students.length === 0 && <p>Nobody, just now.</p>}
    </div>
  );
}
