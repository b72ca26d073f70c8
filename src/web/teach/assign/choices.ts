import type { AnswerForm } from "../../../core/exercises/answer.ts";
import type { Lab } from "../../../core/labs/lab.ts";
import type { LabForm } from "../../../core/work/labFormRow.ts";

export const FIRST_POINTS = "10";

export interface Choice {
  id: string;
  title: string;
  form?: AnswerForm;
}

export interface Group {
  title: string;
  items: Choice[];
  isSealed?: boolean;
}

/** All that this site offers to someone building a lab. */
export interface Choices {
  exercises: Group[];
  lessons: Group[];
  labs: Lab[];
  /** The ready-made labs of each course's units, which `labs` leaves out. */
  unitLabs: { title: string; labs: Lab[] }[];
}

/** What each part of the builder is given. */
export interface FormProps {
  form: LabForm;
  change(changes: Partial<LabForm>): void;
}

export function titlesIn(groups: readonly Group[]): Map<string, string> {
  return new Map(groups.flatMap(({ items }) => items.map(({ id, title }) => [id, title] as const)));
}
