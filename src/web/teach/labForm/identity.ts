/** Which lab is which. Students' drafts are kept under a lab's short name, so two labs must never share one by accident. */
import { oneLine } from "../../../core/base/words.ts";
import { idFromTitle } from "../../../core/labs/labFile.ts";
import type { LabForm, ListedLab } from "../../../core/work/labFormRow.ts";
import { type CheckedForm, checkForm } from "./form.ts";
import type { LabList } from "./labList.ts";

type Named = Pick<ListedLab, "form" | "given">;

export const titleOf = ({ title }: LabForm): string => oneLine(title) || "Untitled lab";

const shortNameOf = ({ id, title }: LabForm): string => id || (oneLine(title) && idFromTitle(title));

/** The lab as it was given out, if its title or short name has changed since. */
export function beforeRenaming(lab: Named | undefined): LabForm | undefined {
  if (!lab?.given || !oneLine(lab.form.title)) return undefined;
  const { form, given } = lab;
  return titleOf(form) === titleOf(given) && shortNameOf(form) === given.id ? undefined : given;
}

/** `checkForm`, but a renamed lab is not ready until the teacher has said whether it is a new one. */
export function checkListed(lab: Named): CheckedForm {
  const checked = checkForm(lab.form);
  if (!beforeRenaming(lab)) return checked;
  return { problems: ["Title: Say whether this is a new lab.", ...(checked.problems ?? [])] };
}

/** The same contents, with ids that follow the titles again. */
function unnamed(form: LabForm): LabForm {
  return { ...form, id: "", own: form.own?.map((inline) => ({ ...inline, id: undefined })) };
}

export function addCopy(list: LabList): void {
  const form = list.get();
  // A ready-made lab would otherwise give way to its copy.
  list.set(form);
  list.add({ form: { ...unnamed(form), title: `${titleOf(form)} (copy)` } });
}

/** Makes the renamed lab a new one, and leaves the old one in the list as it was given out. */
export function makeNewLab(list: LabList, given: LabForm): void {
  const form = list.get();
  list.set(given);
  list.add({ form: { ...unnamed(form), id: form.id === given.id ? "" : form.id } });
}

export function keepSameLab(list: LabList, given: LabForm): void {
  const form = { ...list.get(), id: given.id };
  list.update({ form, given: { ...given, title: form.title } });
}

/** Another lab of the list that has the open lab's short name. */
export function namesakeIn(list: LabList): LabForm | undefined {
  const name = shortNameOf(list.get());
  return name ? list.others().find(({ form }) => shortNameOf(form) === name)?.form : undefined;
}
