/** Makes one call of the learner's function, or takes the steps with their class, and holds it to the reference. */
import { defined } from "../../base/defined.ts";
import { type Step, stepsIn } from "../../sandbox/steps.ts";
import type { Data } from "../../sandbox/types.ts";
import { show } from "../../sandbox/values.ts";
import { type Due, flawIn, type MatchOptions } from "../compare.ts";
import type { RunOptions } from "../dialogue.ts";
import type { Expected } from "../reference.ts";
import type { Turn } from "../turn.ts";
import { areEqual } from "./equality.ts";
import { scaleOf } from "./rounding.ts";

function dueOfFunction(given: readonly Data[], expected: Expected, { anyOf }: MatchOptions): Due {
  const { value, threw } = expected;
  const scale = scaleOf(given);
  // When the reference returns nothing, the learner's function may return anything.
  if (!anyOf || threw) return { ...expected, given, scale, results: value === undefined ? [] : [value] };
  // A copy, so that the author may try moves on it.
  const results = anyOf(...(structuredClone(given) as never[]));
  if (!Array.isArray(results) || !results.some((one) => areEqual(one, value, scale)))
    throw new Error(
      `For the arguments ${show(given)}, anyOf gives ${show(results)}. It must list the solution's answer, ${show(value)}.`,
    );
  return { ...expected, given, scale, results };
}

function duesOfSteps(steps: readonly Step[], expected: readonly Expected[], { anyOf }: MatchOptions): Due[] {
  if (anyOf)
    throw new Error("anyOf is for a function. For a class, read turn.results in a test of your own.");
  const scale = scaleOf(steps);
  // A method that gives a value at one step means its `undefined` at another, as `pop` does.
  const giving = new Set(
    steps.filter((_, index) => expected[index]?.value !== undefined).map(({ name }) => name),
  );
  return expected.map((one, index) => {
    const { kind, name, args } = defined(steps[index], "a step");
    const isField = kind === "field";
    return { ...one, given: args, scale, isField, results: isField || giving.has(name) ? [one.value] : [] };
  });
}

/** A class is stopped at its first wrong step, so that the message and the replay end there. */
export function match(
  run: (options: RunOptions) => Turn,
  args: readonly Data[],
  expected: Expected,
  options: MatchOptions,
): Turn {
  const steps = stepsIn(args);
  const dues = steps
    ? duesOfSteps(steps, expected.steps ?? [], options)
    : [dueOfFunction(args, expected, options)];
  const dueAt = (index: number): Due => defined(dues[index], "what a step should do");
  const { mustCall, files } = options;
  const turn = run({
    args,
    files,
    watch: mustCall ? [mustCall] : undefined,
    mayThrow: true,
    watchesParts: options.returnsNew === "deep",
    goesOn: steps && ((result, index) => !flawIn(dueAt(index), result, options)),
  });
  flawIn(dueAt((turn.end.steps?.length ?? 1) - 1), turn.end, options)?.(turn);
  if (mustCall && !turn.end.threw)
    turn.expectCall(mustCall, `The task asks you to use ${mustCall}, and not to do its work again.`);
  return turn;
}
