/** What a merge needs to know of the values in docs/saved-work.md. Any of them may be of the wrong shape. */
import { type Kept, withinCaps } from "./versions.ts";

export interface SavedDraft {
  source: string;
  at: number;
  writer: string;
}

export function fieldsOf(value: unknown): Record<string, unknown> {
  return typeof value === "object" && value !== null ? (value as Record<string, unknown>) : {};
}

function hasText(value: unknown, field: "writer" | "reason"): boolean {
  const { source, at, [field]: text } = fieldsOf(value);
  return typeof source === "string" && typeof at === "number" && typeof text === "string";
}

export function isDraft(value: unknown): value is SavedDraft {
  return hasText(value, "writer");
}

export function versionsIn(value: unknown): Kept[] {
  return Array.isArray(value) ? value.filter((version) => hasText(version, "reason")) : [];
}

/** The same text is there once, in its first place, with all that was known of it. */
function withoutRepeats(versions: readonly Kept[]): Kept[] {
  const bySource = new Map<string, Kept>();
  for (const version of versions) {
    bySource.set(version.source, {
      ...(bySource.get(version.source) ?? version),
      ...(version.reason === "passed" && { reason: "passed" }),
      ...(version.merged && { merged: true }),
    });
  }
  return withinCaps([...bySource.values()]);
}

/** The two take turns, so each computer keeps its newest versions whatever its clock says. */
export function joinHistories(one: readonly Kept[], other: readonly Kept[]): Kept[] {
  const longer = one.length > other.length ? one : other;
  return withoutRepeats(longer.flatMap((_, rank) => [one[rank] ?? [], other[rank] ?? []].flat()));
}

export function withVersion(history: readonly Kept[], version: Kept): Kept[] {
  const isThere = history.some(({ source }) => source === version.source);
  return withoutRepeats(isThere && !version.merged ? [...history, version] : [version, ...history]);
}

export const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);
export const textOf = (value: unknown): string => (typeof value === "string" ? value : "");

export const asComments = (lines: readonly string[]): string => lines.map((line) => `// ${line}\n`).join("");

/** A learner's plan as comments, which the history of its code can hold. */
export function planAsComments(value: unknown): string {
  const { sentence, steps } = fieldsOf(fieldsOf(value).plan);
  const lines = listOf(steps).flatMap((step) => {
    const { depth, text, functionName, ideas, variables } = fieldsOf(step);
    const indent = "  ".repeat(typeof depth === "number" ? Math.max(0, Math.min(depth, 9)) : 0);
    const names = listOf(variables).map(fieldsOf);
    const notes = [
      functionName,
      ...listOf(ideas),
      ...names.map(({ name, type }) => `${textOf(name)}: ${textOf(type)}`),
    ];
    return [
      `${indent}- ${textOf(text)}`,
      ...notes.map(textOf).flatMap((note) => (note ? `${indent}  (${note})` : [])),
    ];
  });
  return asComments([`Plan: ${textOf(sentence)}`, ...lines]);
}

const STAGES: unknown[] = ["hints", "puzzle", "solution"];

/** `newer`, but with nothing undone that `older` had reached: an activity that is done, a hint that was shown. */
export function withProgress(newer: unknown, older: unknown): unknown {
  const [next, last] = [fieldsOf(newer), fieldsOf(older)];
  if (last.done === true && next.done !== true) return older;
  if (typeof next.hints !== "number" || typeof last.hints !== "number") return newer;
  const further = STAGES.indexOf(last.stage) > STAGES.indexOf(next.stage) ? last : next;
  return { ...further, hints: Math.max(next.hints, last.hints) };
}
