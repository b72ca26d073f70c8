import type { JSX } from "preact";
import { Button } from "../../ui/Button.tsx";
import { beforeRenaming, keepSameLab, makeNewLab, namesakeIn, titleOf } from "../labForm/identity.ts";
import type { LabList } from "../labForm/labList.ts";

/** Speaks up when students could find one lab's work in another. */
export function ShortNameNotices({ list }: { list: LabList }): JSX.Element {
  const given = beforeRenaming(list.opened());
  const namesake = namesakeIn(list);
  return (
    <div class="assign-naming" aria-live="polite">
      {given && (
        <div class="lab-notice">
          <strong>Is this a new lab, or is it still “{titleOf(given)}”?</strong> A new lab gets its own short
          name, and students start it afresh. The same lab keeps “{given.id}”, and any work that they have
          done in it.
          <div class="lab-row">
            <Button onClick={() => makeNewLab(list, given)}>It is a new lab</Button>
            <Button onClick={() => keepSameLab(list, given)}>It is the same lab</Button>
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
