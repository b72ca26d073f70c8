import type { Data } from "../sandbox/types.ts";
import { areEqual, show } from "../sandbox/values.ts";
import type { FilesOption } from "./givenFiles.ts";
import type { Expected } from "./reference.ts";
import type { Turn } from "./turn.ts";

export interface MatchOptions extends FilesOption {
  /** Fail a function that changes an array or object which the reference leaves alone. */
  keepsArguments?: boolean;
  /** Fail a function that returns one of its arguments, or the very array or object that it returned last time. */
  returnsNew?: boolean;
  /** The name of a function that the learner's must call, such as one from `uses`. */
  mustCall?: string;
}

/** Compares one call of the learner's function with the same call of the reference. */
export function compareCall(
  args: readonly Data[],
  expected: Expected,
  actual: Turn,
  { keepsArguments, returnsNew, mustCall }: MatchOptions,
): void {
  // When the reference returns nothing, the learner's function may return anything.
  if (expected.value !== undefined) actual.expectReturn(expected.value);

  for (const [index, given] of args.entries()) {
    // A call cannot change a number or a text.
    if (typeof given !== "object") continue;
    const [wanted, got] = [expected.args[index], actual.args[index]];
    const staysSame = areEqual(wanted, given);
    if (areEqual(got, wanted) || (staysSame && !keepsArguments)) continue;
    const thing = `the ${Array.isArray(given) ? "array" : "object"} it was given`;
    const evidence = { expected: show(wanted), actual: show(got) };
    const should = staysSame ? `leave ${thing} as it was` : `change ${thing} to ${evidence.expected}`;
    const did = areEqual(got, given)
      ? "left it as it was. A change to a copy is lost"
      : `changed it to ${evidence.actual}`;
    actual.fail(`${actual.subject} should ${should}, but it ${did}.`, evidence);
  }

  if (returnsNew) actual.expectNew();
  if (mustCall)
    actual.expectCall(mustCall, `The task asks you to use ${mustCall}, and not to do its work again.`);
}
