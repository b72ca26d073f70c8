// What those who hold an answer, but not its exercise's pack, must know of it.

import { keyOf } from "../plans/cards/deck.ts";
import { parsePlan } from "../plans/cards/source.ts";
import type { ExerciseKind } from "./pack.ts";

/** An answer that is not plain code. A plan's text cannot be read without its `sentence`. */
export type AnswerForm = { kind: "plan"; sentence: string } | { kind: "design" };

export const FORM_WORDS = { plan: "A plan of cards", design: "A design" } as const;

export function answerFormOf(exercise: ExerciseKind): AnswerForm | undefined {
  if (exercise.kind === "design") return { kind: "design" };
  return exercise.kind === "plan" ? { kind: "plan", sentence: exercise.deck.sentence } : undefined;
}

/** What an answer is called, as in "your plan". */
export function nounOf(form: AnswerForm | undefined): string {
  return form?.kind ?? "code";
}

/** An editor may change the spacing of a file that was only opened. In a plan, though, one indent may be the whole repair. */
function essenceOf(source: string, form: AnswerForm | undefined): string {
  if (form?.kind !== "plan") return source.replace(/\s+/g, "");
  const steps = parsePlan(source, form.sentence).filter(({ text }) => text !== "");
  return steps.map(({ depth, text }) => `${depth} ${keyOf(text)}`).join("\n");
}

/** False while the answer is empty, or is still the starter. */
export function isAttempt(
  source: string,
  { starter, form }: { starter: string; form?: AnswerForm },
): boolean {
  return !["", essenceOf(starter, form)].includes(essenceOf(source, form));
}
