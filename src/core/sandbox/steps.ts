/**
 * Arguments that are more than data: a function to pass, and the steps to take with an object of a class. Each is a
 * tagged record, so that a call which holds one can still be stored, or sent to a worker to be replayed.
 */
import type { Data } from "./types.ts";

export const CALLBACK = "stepwise:callback";
const STEP = "stepwise:step";

/** A function, as JavaScript. */
export type Callback = { readonly [CALLBACK]: string };

/** One thing to do with a class: make an object of it, call one of that object's methods, or read one of its fields. */
export type Step = {
  readonly [STEP]: true;
  readonly kind: "new" | "method" | "field";
  readonly name: string;
  readonly args: readonly Data[];
};

export function step(kind: Step["kind"], name: string, args: readonly Data[]): Step {
  return { [STEP]: true, kind, name, args };
}

export function isCallback(value: object): value is Callback {
  return typeof (value as Partial<Callback>)[CALLBACK] === "string";
}

export function isStep(value: unknown): value is Step {
  if (typeof value !== "object" || value === null || !(STEP in value)) return false;
  // A program may return a record with any keys, and writing that must not throw.
  const { name, args } = value as Partial<Step>;
  return typeof name === "string" && Array.isArray(args);
}

/** The steps of a call that is made of them. Undefined for a function's call. */
export function stepsIn(args: readonly Data[]): readonly Step[] | undefined {
  if (!args.some(isStep)) return undefined;
  if (args.every(isStep) && args.every(({ kind }, index) => (kind === "new") === (index === 0))) return args;
  throw new Error("A call of a class is one newObject(…), and then any number of method(…) and field(…).");
}
