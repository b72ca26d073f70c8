import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { InlineForm, LabForm } from "../../../core/work/labFormRow.ts";
import { Button } from "../../ui/Button.tsx";
import { nameOf } from "../labForm/inlineForm.ts";
import { type FormProps, type Group, titlesIn } from "./choices.ts";

interface Removed {
  written: InlineForm;
  task: LabForm["exercises"][number];
  index: number;
}

/** The lab's exercises in order, ticked and written alike, with their points. */
export function Tasks({ form, change, groups }: FormProps & { groups: Group[] }): JSX.Element {
  const { exercises, own: inline = [] } = form;
  const titles = new Map([...titlesIn(groups), ...inline.map((one) => [one.key, nameOf(one)] as const)]);
  const [removed, setRemoved] = useState<Removed[]>([]);

  function remove(task: Removed["task"], index: number): void {
    const written = inline.find(({ key }) => key === task.id);
    change({ exercises: exercises.toSpliced(index, 1), own: inline.filter((one) => one !== written) });
    if (written)
      setRemoved([...removed.filter((other) => other.task.id !== task.id), { written, task, index }]);
  }

  function undo({ written, task, index }: Removed): void {
    change({ exercises: exercises.toSpliced(index, 0, task), own: [...inline, written] });
  }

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
      <div aria-live="polite">
        {removed
          .filter(({ task }) => !titles.has(task.id))
          .map((one) => (
            <p key={one.task.id} class="lab-notice">
              Removed “{nameOf(one.written)}”.{" "}
              <Button aria-label={`Undo removing ${nameOf(one.written)}`} onClick={() => undo(one)}>
                Undo
              </Button>
            </p>
          ))}
      </div>
    </div>
  );
}
