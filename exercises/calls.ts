/** Short ways to test one rule of a function. */
import { type Cases, type Data, eachCase, type Test, type TestOptions, type Turn } from "stepwise/checks";

/** A call with one argument for each value. */
export function each<Value extends Data>(values: Iterable<Value>): [Value][] {
  return [...values].map((value) => [value]);
}

/**
 * Tests one thing that is true of every right result, such as its length, so that a result which is wrong in another
 * way still earns it. A call that breaks the rule is reported beside the solution's result.
 */
export function aspect<Args extends readonly Data[]>(
  name: string,
  calls: Cases<Args>,
  holds: (turn: Turn, args: Args) => boolean,
  options?: TestOptions,
): Test {
  return eachCase(
    name,
    calls,
    (t, args) => {
      const turn = t.run({ args });
      if (holds(turn, args)) return;
      t.matches(args, { keepsArguments: true });
      turn.fail(`${turn.subject} gave two different results, when it was called twice.`);
    },
    options,
  );
}

export function returnsANumber(calls: readonly (readonly Data[])[]): Test {
  return aspect("It returns a number", calls, ({ value }) => Number.isFinite(value));
}

/** The items of a result, or none if it is not an array. */
export function itemsOf({ value }: Turn): unknown[] {
  return Array.isArray(value) ? value : [];
}
