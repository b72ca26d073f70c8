/** Reads values that may not fit their schemas. A merge saves what it can of a damaged value, and never throws. */
import { isList, isText } from "../base/guards.ts";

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
  const { sentence, steps } = asFields(asFields(value).plan);
  const lines = asList(steps).flatMap((step) => {
    const { depth, text, functionName, ideas, variables } = asFields(step);
    const indent = "  ".repeat(typeof depth === "number" ? Math.max(0, Math.min(depth, 9)) : 0);
    const names = asList(variables).map(asFields);
    const notes = [
      functionName,
      ...asList(ideas),
      ...names.map(({ name, type }) => `${asText(name)}: ${asText(type)}`),
    ];
    return [
      `${indent}- ${asText(text)}`,
      ...notes.map(asText).flatMap((note) => (note ? `${indent}  (${note})` : [])),
    ];
  });
  return asComments([`Plan: ${asText(sentence)}`, ...lines]);
}
