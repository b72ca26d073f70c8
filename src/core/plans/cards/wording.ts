// How messages about a card plan name its steps and values. They never speak of code.

import { listed, oneLine, shortened } from "../../base/words.ts";
import type { Step } from "../steps.ts";
import type { Deck } from "./deck.ts";
import type { PlanStep } from "./meaning.ts";

const LONGEST_QUOTE = 100;

/** Something to tell the learner, and the step that it is about. */
export interface Remark {
  step: PlanStep;
  message: string;
}

export function quoted(text: string): string {
  return `“${shortened(oneLine(text).replace(/[.:]$/, ""), LONGEST_QUOTE)}”`;
}

/** Such as `step 2.1 (“Read a guess”)`. */
export function named({ number, text }: PlanStep<Step>): string {
  return text ? `step ${number} (${quoted(text)})` : `step ${number}`;
}

/** Joins sentences, and gives each its capital. */
export function sentences(...parts: (string | false | undefined)[]): string {
  return parts.flatMap((part) => (part ? part.charAt(0).toUpperCase() + part.slice(1) : [])).join(" ");
}

/** What happened, and on a line of its own, why. */
export function story(happened: string, why: string | undefined): string {
  return [sentences(happened), sentences(why)].filter(Boolean).join("\n");
}

/** After its first mention, a step goes by its number alone. */
export function briefly(message: string, steps: readonly PlanStep[]): string {
  return steps.reduce((text, step) => {
    // Without the first letter, which may be a capital.
    const [first = "", second, ...rest] = text.split(named(step).slice(1));
    return second === undefined
      ? text
      : first + named(step).slice(1) + [second, ...rest].join(`tep ${step.number}`);
  }, message);
}

export function valueText(value: unknown): string {
  if (Array.isArray(value)) return value.length === 0 ? "empty" : shortened(value.join(", "), LONGEST_QUOTE);
  if (value === "") return "empty";
  if (typeof value === "boolean") return value ? "yes" : "no";
  return typeof value === "string" ? quoted(value) : JSON.stringify(value);
}

/** Such as `the guess was 50 and the secret was 42`. */
export function valuesText(names: readonly string[], values: Record<string, unknown>, deck: Deck): string {
  return listed(names.map((name) => `${deck.values[name]} was ${valueText(values[name])}`));
}
