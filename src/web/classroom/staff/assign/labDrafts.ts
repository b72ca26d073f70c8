import { LAB_FORM_ROW, type LabForm } from "../../../../core/work/labFormRow.ts";
import { keyOf } from "../../../../core/work/table.ts";
import { readAll, type Slot, slot, write } from "../../../storage/store.ts";

const PREFIX = keyOf(LAB_FORM_ROW, "classroom:");

/** The builder's boxes for a class's next lab, or for changes to an assignment. They are kept until they are sent. */
export function labDraftOf(id: string, start: LabForm): Slot<LabForm> & { isSaved(): boolean; drop(): void } {
  const saved = slot(LAB_FORM_ROW, "classroom", id);
  return {
    get: () => saved.get() ?? start,
    set: saved.set,
    isSaved: () => saved.get() !== undefined,
    drop: () => write(PREFIX + id, null),
  };
}

const isDraft = ([key]: [string, unknown]): boolean => key.startsWith(PREFIX);

export function hasDrafts(): boolean {
  return Object.entries(readAll()).some((record) => isDraft(record) && record[1] !== undefined);
}

export function dropDrafts(): void {
  for (const [key] of Object.entries(readAll()).filter(isDraft)) write(key, null);
}
