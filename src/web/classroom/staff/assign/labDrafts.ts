import { LAB_FORM_ROW, type LabForm } from "../../../../core/work/labFormRow.ts";
import { keyOf } from "../../../../core/work/table.ts";
import { readAll, write } from "../../../storage/store.ts";
import { type LabList, labList } from "../../../teach/labForm/labList.ts";

const PREFIX = keyOf(LAB_FORM_ROW, "classroom:");

/** The drafts of a class's next labs, or of changes to an assignment. Each is kept until it is sent. */
export function labDraftsOf(id: string, start: LabForm): LabList {
  return labList(["classroom", id], () => start);
}

const isDraft = ([key]: [string, unknown]): boolean => key.startsWith(PREFIX);

export function hasDrafts(): boolean {
  return Object.entries(readAll()).some((record) => isDraft(record) && LAB_FORM_ROW.schema(record[1]));
}

export function dropDrafts(): void {
  for (const [key] of Object.entries(readAll()).filter(isDraft)) write(key, null);
}
