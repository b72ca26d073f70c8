import type { JSX } from "preact";
import { FIRST_POINTS, type FormProps, type Group } from "./choices.ts";
import { TickList } from "./TickList.tsx";

export function ExercisePicker({
  form: { exercises },
  change,
  groups,
}: FormProps & { groups: Group[] }): JSX.Element {
  function tick(id: string, isTicked: boolean): void {
    const others = exercises.filter((exercise) => exercise.id !== id);
    change({ exercises: isTicked ? [...others, { id, points: FIRST_POINTS }] : others });
  }

  return (
    <TickList
      label="Exercises"
      groups={groups}
      ticked={exercises.map(({ id }) => id)}
      pathOf={(id) => `/exercises/${id}/`}
      onTick={tick}
    />
  );
}
