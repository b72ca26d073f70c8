import { OWN_PREFIX } from "../../../core/exercises/inline/exercise.ts";
import { savedForm } from "../labForm/currentLab.ts";
import type { CaseForm, OwnForm } from "../labForm/inlineForm.ts";

/** What each part of the exercise's form is given. */
export interface OwnProps {
  own: OwnForm;
  change(changes: Partial<OwnForm>): void;
}

const newKey = (): string => Math.random().toString(36).slice(2);

/** Works on what is saved now, which a run of the solution may have changed since the page was drawn. */
export function updateOwn(key: string, update: (own: OwnForm) => OwnForm): void {
  const form = savedForm.get();
  if (form) savedForm.set({ ...form, own: form.own?.map((own) => (own.key === key ? update(own) : own)) });
}

export function newCase(call = "", answers = "", isPrivate = false): CaseForm {
  return { key: newKey(), call, answers, choices: [], recorded: isPrivate ? { private: true } : {} };
}

export function blankOwn(): OwnForm {
  const boxes = { title: "", task: "", starter: "", solution: "", hints: [] };
  return { key: OWN_PREFIX + newKey(), kind: "function", ...boxes, cases: [newCase()] };
}

export function isBlank({ title, task, starter, solution, hints, cases }: OwnForm): boolean {
  const typed = cases.flatMap(({ call, answers }) => [call, answers]);
  return [title, task, starter, solution, ...hints, ...typed].every((text) => text === "");
}
