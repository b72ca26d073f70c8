import { isRecord, isText } from "../base/guards.ts";
import { isName } from "./names.ts";

export const MAX_STEPS = 200;
export const MAX_LEVELS = 6;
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

export interface Step {
  /** Stays the same when the step is reworded or moved. From 1 up. */
  id: number;
  /** 0 for the largest steps. A step belongs to the nearest one above it that is less deep. */
  depth: number;
  text: string;
  ideas: string[];
  variables: Variable[];
  functionName?: string;
}

/** A learner's own plan. */
export interface Plan {
  sentence: string;
  steps: Step[];
}

export interface NumberedStep extends Step {
  /** As it is written: `2.` or `2.1`. */
  label: string;
  /** The ids of the steps that it is part of, the nearest last. */
  within: number[];
}

export const SET_UP: NumberedStep = {
  ...blankStep(0, 0),
  text: "Set up the variables",
  label: "0.",
  within: [],
};

export function blankStep(id: number, depth: number): Step {
  return { id, depth, text: "", ideas: [], variables: [] };
}

export function newPlan(sentence: string): Plan {
  return { sentence, steps: [blankStep(1, 0)] };
}

export function numbered(steps: readonly Step[]): NumberedStep[] {
  let counts: number[] = [];
  let path: number[] = [];
  return steps.map((step) => {
    const within = path.slice(0, step.depth);
    path = [...within, step.id];
    counts = [...counts.slice(0, step.depth), (counts[step.depth] ?? 0) + 1];
    return { ...step, within, label: counts.join(".") + (step.depth === 0 ? "." : "") };
  });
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

function isVariable(value: unknown): value is Variable {
  return isRecord(value) && isName(value.name) && isType(value.type);
}

function isListOf<T>(value: unknown, fits: (item: unknown) => item is T): value is T[] {
  return Array.isArray(value) && value.every(fits);
}

function isStep(value: unknown): value is Step {
  return (
    isRecord(value) &&
    Number.isSafeInteger(value.id) &&
    Number.isInteger(value.depth) &&
    isText(value.text) &&
    isListOf(value.ideas, isText) &&
    isListOf(value.variables, isVariable) &&
    (value.functionName === undefined || isName(value.functionName))
  );
}

/** Whether these steps make an outline, within the limits. */
export function isOutline(steps: readonly Step[]): boolean {
  return (
    steps.length > 0 &&
    steps.length <= MAX_STEPS &&
    new Set(steps.map(({ id }) => id)).size === steps.length &&
    steps.every(({ id, depth }, index) => {
      return id > 0 && depth >= 0 && depth < MAX_LEVELS && depth <= (steps[index - 1]?.depth ?? -1) + 1;
    })
  );
}

export function isPlan(value: unknown): value is Plan {
  return isRecord(value) && isText(value.sentence) && isListOf(value.steps, isStep) && isOutline(value.steps);
}
