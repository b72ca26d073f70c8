import type { JSX } from "preact";
import { type FormProps, type Group, titlesIn } from "./choices.ts";
import { TickList } from "./TickList.tsx";

const FIRST_POINTS = "10";

export function Exercises({ form, change, groups }: FormProps & { groups: Group[] }): JSX.Element {
  const { exercises } = form;
  const titles = titlesIn(groups);

  function tick(id: string, isTicked: boolean): void {
    const others = exercises.filter((exercise) => exercise.id !== id);
    change({ exercises: isTicked ? [...others, { id, points: FIRST_POINTS }] : others });
  }

  return (
    <>
      <TickList
        label="Exercises"
        groups={groups}
        ticked={exercises.map(({ id }) => id)}
        pathOf={(id) => `/exercises/${id}/`}
        onTick={tick}
      />
      <ol class="assign-tasks" aria-label="Tasks, in order">
        {exercises.map((exercise, index) => {
          const { id, points } = exercise;
          const title = titles.get(id) ?? `${id} (not on this site)`;
          const raised = exercises.toSpliced(index, 1).toSpliced(Math.max(index - 1, 0), 0, exercise);
          return (
            <li key={id}>
              <span>
                {index + 1}. {title}
              </span>
              <label class="lab-field">
                <input
                  inputMode="decimal"
                  aria-label={`Points for ${title}`}
                  value={points}
                  onInput={(event) =>
                    change({ exercises: exercises.with(index, { id, points: event.currentTarget.value }) })
                  }
                />
                <span class="lab-small">points</span>
              </label>
              <button
                type="button"
                class="button quiet"
                aria-label={`Move up: ${title}`}
                aria-disabled={index === 0}
                onClick={() => change({ exercises: raised })}
              >
                Move up
              </button>
              <button
                type="button"
                class="button quiet"
                aria-label={`Remove ${title}`}
                onClick={() => tick(id, false)}
              >
                Remove
              </button>
            </li>
          );
        })}
      </ol>
    </>
  );
}
