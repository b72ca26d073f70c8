import { isNumber, isRecord, isText, listOf, optional, shaped } from "../base/guards.ts";
import { isName } from "./names.ts";
import { firstMisindented, type Numbered, type OutlineStep, type Step } from "./steps.ts";

export const MAX_STEPS = 200;
export const MAX_LEVELS = 12;
export const MAX_TEXT = 300;

/** The types that a variable may have, each with its name in plain words and its first value. */
export const TYPES = {
  number: { words: "a number", first: "0" },
  string: { words: "text", first: '""' },
  boolean: { words: "true or false", first: "false" },
  "number[]": { words: "a list of numbers", first: "[]" },
  "string[]": { words: "a list of texts", first: "[]" },
  "boolean[]": { words: "a list of true or false", first: "[]" },
} as const;

export interface Variable {
  name: string;
  type: keyof typeof TYPES;
}

export interface LearnerStep extends OutlineStep {
  ideas: string[];
  variables: Variable[];
  functionName?: string;
}

/** A program in one sentence, refined into steps. `S` is what its steps carry: by default, a learner's annotations. */
export interface Plan<S extends Step = LearnerStep> {
  sentence: string;
  /** In reading order. */
  steps: S[];
}

export type NumberedStep = Numbered<LearnerStep>;

/** Stands before the first step of a plan that has variables. It is never saved. */
export const SET_UP: NumberedStep = {
  ...blankStep(0, 0),
  text: "Set up the variables",
  number: "0",
  isLeaf: true,
};

export function blankStep(id: number, depth: number): LearnerStep {
  return { id, depth, text: "", ideas: [], variables: [] };
}

export function newPlan(sentence: string): Plan {
  return { sentence, steps: [blankStep(1, 0)] };
}

/** A step's number as it is written before its words: `2.` or `2.1`. */
export function labelOf({ number, depth }: Numbered<Step>): string {
  return depth === 0 ? `${number}.` : number;
}

export function variablesOf(plan: Plan): Variable[] {
  return plan.steps.flatMap((step) => step.variables);
}

/** The names of the plan's variables and functions, but for the helpers, which many steps may call. */
export function namesOf(plan: Plan, helpers: readonly string[] = []): string[] {
  const functions = plan.steps.flatMap((step) => step.functionName ?? []);
  return [
    ...variablesOf(plan).map(({ name }) => name),
    ...functions.filter((name) => !helpers.includes(name)),
  ];
}

export function isSame(one: Plan, other: Plan): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}

export function isType(value: unknown): value is Variable["type"] {
  return isText(value) && Object.hasOwn(TYPES, value);
}

const isStep = shaped<LearnerStep>({
  id: isNumber,
  depth: isNumber,
  text: isText,
  ideas: listOf(isText),
  variables: listOf(shaped<Variable>({ name: isName, type: isType })),
  functionName: optional(isName),
});

/** Whether a learner's plan may have these steps: within the limits, properly nested, each with its id. */
export function isWellFormed(steps: readonly OutlineStep[]): boolean {
  return (
    steps.length > 0 &&
    steps.length <= MAX_STEPS &&
    steps.every(({ id }) => Number.isSafeInteger(id) && id > 0) &&
    new Set(steps.map(({ id }) => id)).size === steps.length &&
    !firstMisindented(steps, MAX_LEVELS)
  );
}

export function isPlan(value: unknown): value is Plan {
  return (
    isRecord(value) && isText(value.sentence) && listOf(isStep)(value.steps) && isWellFormed(value.steps)
  );
}
