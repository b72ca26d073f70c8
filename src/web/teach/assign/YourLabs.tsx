import type { JSX } from "preact";
import { counted } from "../../../core/base/words.ts";
import type { LabForm } from "../../../core/work/labFormRow.ts";
import { Button } from "../../ui/Button.tsx";
import { ownExercisesIn } from "../labForm/form.ts";
import { addCopy, titleOf } from "../labForm/identity.ts";
import type { LabEntry, LabList } from "../labForm/labList.ts";
import { Removed } from "../write/Removed.tsx";

interface Props {
  list: LabList;
  /** False in the built page, which knows no labs. */
  isReady: boolean;
  noun: "labs" | "drafts";
  /** Names the open lab while it is not stored. */
  unstored: string;
  say(message: string): void;
}

const sizeOf = ({ exercises }: LabForm): string => counted(exercises.length, "task");

/** Switches between the builder's labs, copies and removes one, and brings one back. */
export function YourLabs({ list, isReady, noun, unstored, say }: Props): JSX.Element {
  const all = isReady ? list.all() : [];
  const kept = all.filter(({ isRemoved }) => !isRemoved);
  const opened = kept.find(({ key }) => key === list.openKey());

  function open(key: string, message = ""): void {
    list.open(key);
    say(message);
  }

  function copy({ form }: LabEntry): void {
    addCopy(list);
    say(`This is a copy of “${titleOf(form)}”. Give it a title of its own.`);
  }

  function remove({ form }: LabEntry): void {
    list.remove();
    say(`Removed “${titleOf(form)}”. You can bring it back from “Removed ${noun}”.`);
  }

  return (
    <div>
      <div class="form-row cluster">
        <label class="lab-field">
          Your {noun}
          <select onChange={(event) => open(event.currentTarget.value)}>
            {kept.map(({ key, form }) => (
              <option key={key} value={key} selected={key === opened?.key}>
                {titleOf(form)} ({sizeOf(form)})
              </option>
            ))}
            {!opened && <option selected>{unstored}</option>}
          </select>
        </label>
        <Button aria-disabled={!opened} onClick={() => opened && copy(opened)}>
          Make a copy
        </Button>
        <Button
          aria-disabled={!opened}
          // The second half of a double click would remove the next lab too.
          onClick={({ detail }) => opened && detail < 2 && remove(opened)}
        >
          Remove<span class="visually-hidden"> this lab</span>
        </Button>
      </div>
      <Removed
        key={isReady}
        noun={noun}
        items={all
          .filter(({ isRemoved }) => isRemoved)
          .map(({ key, form }) => ({
            key,
            name: titleOf(form),
            detail: sizeOf(form),
            holds: ownExercisesIn(form),
            onBack: () => open(key, `“${titleOf(form)}” is back.`),
            onDelete(): void {
              list.erase(key);
              say(`Deleted “${titleOf(form)}”.`);
            },
          }))}
      />
    </div>
  );
}
