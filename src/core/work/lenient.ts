/** Reads values that may not fit their schemas. A merge saves what it can of a damaged value, and never throws. */

import { isList, isText } from "../base/guards.ts";
import type { LearnerStep, Plan } from "../plans/plan.ts";
import type { Step } from "../plans/steps.ts";
import { printSteps } from "../plans/text.ts";

/** The fields of a `T`, any of which may be missing or of the wrong type. */
export type Unchecked<T> = { [Key in keyof T]?: unknown };

export function asFields<T = Record<string, unknown>>(value: unknown): Unchecked<T> {
  return typeof value === "object" && value !== null ? value : {};
}

export const asList = (value: unknown): unknown[] => (isList(value) ? value : []);
export const asText = (value: unknown): string => (isText(value) ? value : "");

export const asComments = (lines: readonly string[]): string => lines.map((line) => `// ${line}\n`).join("");

/** A learner's plan as comments, which the history of its code can hold. */
export function planAsComments(value: unknown): string {
  const { sentence, steps } = asFields<Plan>(asFields(value).plan);
  const lines = asList(steps).flatMap((step): Step[] => {
    const { depth, text, functionName, ideas, variables } = asFields<LearnerStep>(step);
    const level = typeof depth === "number" ? Math.max(0, Math.min(depth, 9)) : 0;
    const names = asList(variables).map(asFields);
    const notes = [
      functionName,
      ...asList(ideas),
      ...names.map(({ name, type }) => `${asText(name)}: ${asText(type)}`),
    ];
    return [
      { text: `- ${asText(text)}`, depth: level },
      ...notes.map(asText).flatMap((note) => (note ? { text: `(${note})`, depth: level + 1 } : [])),
    ];
  });
  return asComments(printSteps([{ text: `Plan: ${asText(sentence)}`, depth: 0 }, ...lines]).split("\n"));
}
