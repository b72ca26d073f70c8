import type { JSX } from "preact";
import type { InlineForm, LabForm } from "../../../core/work/labFormRow.ts";
import { Button } from "../../ui/Button.tsx";
import { nameOf } from "../labForm/inlineForm.ts";
import { isBlank } from "../write/drafts.ts";
import { Removed } from "../write/Removed.tsx";
import { type FormProps, type Group, titlesIn } from "./choices.ts";

/** The lab's exercises in order, ticked and written alike, with their points. */
export function Tasks({ form, change, groups }: FormProps & { groups: Group[] }): JSX.Element {
  const { exercises, own: inline = [], removedOwn = [] } = form;
  const titles = new Map([...titlesIn(groups), ...inline.map((one) => [one.key, nameOf(one)] as const)]);

  function remove({ id, points }: LabForm["exercises"][number], index: number): void {
    const written = inline.find(({ key }) => key === id);
    change({
      exercises: exercises.toSpliced(index, 1),
      own: inline.filter((one) => one !== written),
      ...(written && !isBlank(written) && { removedOwn: [...removedOwn, { written, points, index }] }),
    });
  }

  /** Another exercise may have taken its id in the meantime. */
  const comingBack = (written: InlineForm): InlineForm =>
    inline.some(({ id }) => id === written.id) ? { ...written, id: undefined } : written;

  return (
    <div>
      <ol class="assign-tasks" aria-label="Tasks, in order">
        {exercises.map((exercise, index) => {
          const { id, points } = exercise;
          const title = titles.get(id) ?? `${id} (not on this site)`;
          const raised = exercises.toSpliced(index, 1).toSpliced(Math.max(index - 1, 0), 0, exercise);
          return (
            <li key={id} class="cluster">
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
              <Button
                isQuiet
                aria-label={`Move up: ${title}`}
                aria-disabled={index === 0}
                onClick={() => change({ exercises: raised })}
              >
                Move up
              </Button>
              <Button isQuiet aria-label={`Remove ${title}`} onClick={() => remove(exercise, index)}>
                Remove
              </Button>
            </li>
          );
        })}
      </ol>
      <Removed
        noun="exercises"
        items={removedOwn.map((removed) => {
          const { written, points, index } = removed;
          const others = removedOwn.filter((other) => other !== removed);
          return {
            key: written.key,
            name: nameOf(written),
            holds: "its solution and cases",
            onBack: () =>
              change({
                exercises: exercises.toSpliced(index, 0, { id: written.key, points }),
                own: [...inline, comingBack(written)],
                removedOwn: others,
              }),
            onDelete: () => change({ removedOwn: others }),
          };
        })}
      />
    </div>
  );
}
