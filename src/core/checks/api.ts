/** `stepwise/checks`: all that an exercise's `checks.ts` is written in. See docs/exercises/checks.md. */

import * as fc from "fast-check";
import type { Data } from "../sandbox/types.ts";
import { show, showCall } from "../sandbox/values.ts";
import type { MatchOptions } from "./compare.ts";
import type { Moves, RunOptions } from "./dialogue.ts";
import type { Tester } from "./tester.ts";
import type { Turn } from "./turn.ts";

export type { Chance, Data } from "../sandbox/types.ts";
export { show } from "../sandbox/values.ts";
export type { Moves, Player } from "./dialogue.ts";
export { expectWholeNumber, range } from "./numbers.ts";
export type { Tester } from "./tester.ts";
export { withValue } from "./text/phrases.ts";
export type { Text } from "./text/text.ts";
export type { Turn } from "./turn.ts";

export interface TestOptions {
  /** This test's share of the score, against the others'. The default is 1. */
  weight?: number;
}

export interface Test extends TestOptions {
  name: string;
  /** Set by Stepwise on an instructor's private tests. */
  private?: true;
  /** For examples: gives the text that is shown even when they pass. */
  run(t: Tester, functionName: string): string | undefined;
}

export interface ChecksOptions {
  /**
   * Answers that each get a reply and another question, and not all the same reply. They show which text is the
   * program's standing prompt. Without them, it is whatever a turn repeats from before the first question.
   */
  warmUp?: { answers: readonly string[]; args?: readonly Data[] };
  /** How many times the usual amount of work a program may do, up to 10. */
  effort?: number;
}

export interface Checks extends ChecksOptions {
  tests: readonly Test[];
  /** Set by Stepwise when what a function prints counts, as well as what it returns. */
  readsPrinting?: boolean;
}

/** The default export of a `checks.ts`. */
export function defineChecks(tests: readonly Test[], options: ChecksOptions = {}): Checks {
  return { ...options, tests };
}

/** A test that passes unless its body fails it. */
export function test(name: string, body: (t: Tester) => void, options: TestOptions = {}): Test {
  function run(t: Tester): undefined {
    const result: unknown = body(t);
    // Such a body has not run to its end, so it would pass every program.
    if (result instanceof Promise) result.catch(() => {});
    if (result instanceof Promise || Object.prototype.toString.call(result) === "[object Generator]")
      throw new Error("A test's body cannot be async or a generator. Give a player to t.play.");
  }
  return { ...options, name, run };
}

export interface DialogueOptions extends TestOptions, RunOptions {
  /** Phrases that a reply must not hold, unless they are the ones that it should. */
  rivals?: readonly string[];
  /** False when the program should still be asking after the last step. By default it should have ended. */
  ends?: boolean;
}

/** A fixed conversation. Each step is an answer to type, and then the phrases that the reply must hold. */
export function dialogue(
  name: string,
  steps: readonly (readonly [answer: string, ...phrases: string[]])[],
  { weight, rivals = [], ends = true, ...options }: DialogueOptions = {},
): Test {
  function* player(opening: Turn): Moves {
    let turn = opening;
    for (const [answer, ...phrases] of steps) {
      turn = yield answer;
      const others = rivals.filter((rival) => !phrases.includes(rival));
      for (const phrase of phrases) turn.expect(phrase, others);
    }
    if (ends) turn.expectEnd();
    else turn.expectQuestion();
  }
  return test(name, (t) => t.play(player, options), { weight });
}

type Arguments = readonly Data[];

/** Calls that are compared with the reference's, and shown to the learner. */
export function examples(
  name: string,
  calls: readonly Arguments[],
  options: TestOptions & MatchOptions = {},
): Test {
  const run = (t: Tester, functionName: string): string =>
    calls
      .map((args) => {
        const { value } = t.matches(args, options);
        return showCall({ name: functionName, args }) + (value === undefined ? "" : ` → ${show(value)}`);
      })
      .join("\n");
  return { weight: options.weight, name, run };
}

/** Calls that are compared with the reference's. Only one that fails is shown. */
export function edgeCases(
  name: string,
  calls: readonly Arguments[],
  options: TestOptions & MatchOptions = {},
): Test {
  return test(name, (t) => calls.map((args) => t.matches(args, options)), { weight: options.weight });
}

/** Generated calls that are compared with the reference's. The smallest that fails is shown. */
export function generated(
  name: string,
  calls: fc.Arbitrary<Arguments>,
  options: TestOptions & MatchOptions = {},
): Test {
  return test(name, (t) => t.matchesAll(calls, options), { weight: options.weight });
}

const SPARE_LENGTH = 10;

/** Generators of values. Each has `map`, `filter` and `chain`. Both ends of every range are included. */
export const any = {
  integer: (min: number, max: number): fc.Arbitrary<number> => fc.integer({ min, max }),
  boolean: (): fc.Arbitrary<boolean> => fc.boolean(),
  oneOf: <const Value>(...values: Value[]): fc.Arbitrary<Value> => fc.constantFrom(...values),
  text: (alphabet: string, minLength = 0, maxLength = minLength + SPARE_LENGTH): fc.Arbitrary<string> =>
    fc.string({ unit: fc.constantFrom(...alphabet), minLength, maxLength, size: "max" }),
  array: <Item>(
    item: fc.Arbitrary<Item>,
    minLength = 0,
    maxLength = minLength + SPARE_LENGTH,
  ): fc.Arbitrary<Item[]> => fc.array(item, { minLength, maxLength, size: "max" }),
  /** Some of the items, each at most once, in any order. */
  selection: <Item>(items: readonly Item[], minLength = 0, maxLength = items.length): fc.Arbitrary<Item[]> =>
    fc.shuffledSubarray([...items], { minLength, maxLength }),
  /** A list with one value from each generator, such as a call's arguments. */
  tuple: fc.tuple,
};
