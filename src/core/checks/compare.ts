import type { Data } from "../sandbox/types.ts";
import { asCode, show } from "../sandbox/values.ts";
import type { Expected } from "./reference.ts";
import type { Turn } from "./turn.ts";

export interface MatchOptions {
  /** The task says that the function leaves its arguments as they were. */
  keepsArguments?: boolean;
  /** The task says that the function returns a new array or object. */
  returnsNew?: boolean;
  /** The task says that the function calls this one. */
  mustCall?: string;
}

/** Holds one call of the learner's function to the same call of the reference. */
export function compareCall(
  args: readonly Data[],
  expected: Expected,
  actual: Turn,
  { keepsArguments, returnsNew, mustCall }: MatchOptions,
): void {
  // What a `void` function returns is its own business.
  if (expected.value !== undefined) actual.expectReturn(expected.value);

  for (const [index, given] of args.entries()) {
    // A call cannot change a number or a text.
    if (typeof given !== "object") continue;
    const [before, wanted, got] = [given, expected.args[index], actual.args[index]].map(asCode);
    if (got === wanted || (wanted === before && !keepsArguments)) continue;
    const thing = `the ${Array.isArray(given) ? "array" : "object"} it was given`;
    const evidence = { expected: show(expected.args[index]), actual: show(actual.args[index]) };
    const should = wanted === before ? `leave ${thing} as it was` : `change ${thing} to ${evidence.expected}`;
    const did =
      got === before ? "left it as it was. A change to a copy is lost" : `changed it to ${evidence.actual}`;
    actual.fail(`${actual.subject} should ${should}, but it ${did}.`, evidence);
  }

  if (returnsNew) actual.expectNew();
  if (mustCall)
    actual.expectCall(mustCall, `The task asks you to use ${mustCall}, and not to do its work again.`);
}
