import type { JSX } from "preact";
import type { StudentRow, StudentVisit } from "../rows.ts";

interface Props {
  rows: readonly StudentRow[];
  keys: readonly string[];
  exercise: string;
  onVisit(visit: StudentVisit): void;
}

/** Some students, each of whom opens at this exercise. */
export function Names({ rows, keys, exercise, onVisit }: Props): JSX.Element {
  const names = new Map(rows.map(({ key, result }) => [key, result.student.name]));
  return (
    <ul class="graded-names">
      {keys.map((key) => (
        <li key={key}>
          <button type="button" class="graded-link" onClick={() => onVisit({ key, exercise, among: keys })}>
            <bdi>{names.get(key)}</bdi>
          </button>
        </li>
      ))}
    </ul>
  );
}
