import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { LabForm } from "../../../core/work/labFormRow.ts";
import { Button } from "../../ui/Button.tsx";
import { beforeRenaming, keepSameLab, makeNewLab, namesakeIn, titleOf } from "../labForm/identity.ts";
import type { LabList } from "../labForm/labList.ts";

/** Speaks up when students could find one lab's work in another. */
export function ShortNameNotices({ list, say }: { list: LabList; say(message: string): void }): JSX.Element {
  const given = beforeRenaming(list.opened());
  const namesake = namesakeIn(list);
  const notices = useRef<HTMLDivElement>(null);

  function answer(before: LabForm, isNew: boolean): void {
    (isNew ? makeNewLab : keepSameLab)(list, before);
    say(
      isNew
        ? `This is a new lab. “${titleOf(before)}” is still in your list, as it was.`
        : "It is the same lab, with the same short name.",
    );
    // The buttons go with the question, and would take the keyboard's place with them.
    notices.current?.focus();
  }

  return (
    <div class="assign-naming" aria-live="polite" tabIndex={-1} ref={notices}>
      {given && (
        <div class="lab-notice">
          <strong>Is this a new lab, or is it still “{titleOf(given)}”?</strong> A new lab gets its own short
          name, and students start it again. The same lab keeps “{given.id}”, and any work that they have done
          in it.
          <div class="lab-row">
            <Button onClick={() => answer(given, true)}>It is a new lab</Button>
            <Button onClick={() => answer(given, false)}>It is the same lab</Button>
          </div>
        </div>
      )}
      {!given && namesake && (
        <p class="lab-notice">
          Your other lab, “{titleOf(namesake)}”, has the same short name. If students get both, the two will
          share their work. To keep them apart, type another short name.
        </p>
      )}
    </div>
  );
}
