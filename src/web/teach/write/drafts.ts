import { INLINE_PREFIX } from "../../../core/exercises/inline/exercise.ts";
import type { CaseForm, InlineForm } from "../../../core/work/labFormRow.ts";
import { savedForm } from "../labForm/currentLab.ts";

/** What each part of the exercise's form is given. */
export interface InlineFormProps {
  inline: InlineForm;
  change(changes: Partial<InlineForm>): void;
}

const newKey = (): string => Math.random().toString(36).slice(2);

/** Updates the saved form, and not the one that was drawn: a recording may have arrived in between. */
export function updateInlineForm(key: string, update: (inline: InlineForm) => InlineForm): void {
  const form = savedForm.get();
  if (form)
    savedForm.set({
      ...form,
      own: form.own?.map((inline) => (inline.key === key ? update(inline) : inline)),
    });
}

export function newCase(call = "", answers = "", isPrivate = false): CaseForm {
  return { key: newKey(), call, answers, choices: [], recorded: isPrivate ? { private: true } : {} };
}

export function blankInlineForm(): InlineForm {
  const boxes = { title: "", task: "", starter: "", solution: "", hints: [] };
  return { key: INLINE_PREFIX + newKey(), kind: "function", ...boxes, cases: [newCase()] };
}

export function isBlank({ title, task, starter, solution, hints, cases }: InlineForm): boolean {
  const typed = cases.flatMap(({ call, answers }) => [call, answers]);
  return [title, task, starter, solution, ...hints, ...typed].every((text) => text === "");
}
