/** What calls are compared with: the solution itself, or the results that were recorded from it. */

import { defined } from "../base/defined.ts";
import type { CallResult } from "../sandbox/calls.ts";
import type { Encoded } from "../sandbox/protocol.ts";
import { isCallback, stepsIn } from "../sandbox/steps.ts";
import type { Data, TextFiles } from "../sandbox/types.ts";
import { asCode, decode, encode } from "../sandbox/values.ts";
import { filesKey } from "./givenFiles.ts";
import { recordRun } from "./record.ts";
import type { Subject } from "./subject.ts";
import { withAllowance } from "./text/reading.ts";

/** What a call returns, and its arguments afterwards. */
export interface Expected {
  value: unknown;
  args: readonly unknown[];
  /** The reference threw, so the learner's function must. */
  threw?: true;
  /** For a class, the same for each step. */
  steps?: Expected[];
}

export interface Reference {
  expected(args: readonly Data[], files?: TextFiles): Expected;
  /** False when only fixed calls are known, so that a failure cannot be shrunk. */
  knowsAnyCall: boolean;
}

/** By a call's arguments, written as code, and its `filesKey`. `args` is there only when the call changes them. */
export type Recording = Record<string, Recorded>;

interface Recorded {
  value: Encoded;
  args?: Encoded[];
  threw?: true;
  steps?: Recorded[];
}

function expectedOf({ value, args = [], threw, steps }: CallResult & { steps?: CallResult[] }): Expected {
  return steps ? { value: undefined, args: [], steps: steps.map(expectedOf) } : { value, args, threw };
}

function toRecorded({ value, args, threw, steps }: Expected, given: readonly Data[]): Recorded {
  if (steps) {
    const taken = stepsIn(given);
    return {
      value: encode(value),
      steps: steps.map((one, index) => toRecorded(one, taken?.[index]?.args ?? [])),
    };
  }
  if (threw) return { value: encode(value), threw };
  return { value: encode(value), ...(asCode(args) !== asCode(given) && { args: args.map(encode) }) };
}

function fromRecorded({ value, args, threw, steps }: Recorded, given: readonly Data[]): Expected {
  const taken = stepsIn(given);
  const each = steps?.map((one, index) => fromRecorded(one, taken?.[index]?.args ?? []));
  return { value: decode(value), args: args?.map(decode) ?? given, threw, steps: each };
}

/** What an author may have overlooked, when the solution crashes. */
function adviceOn(args: readonly Data[], crash = ""): string {
  if (/must be invoked with 'new'/.test(crash)) return " A call of a class starts with newObject(…).";
  const given = stepsIn(args)?.flatMap((step) => step.args) ?? args;
  const passesCode = given.some((arg) => typeof arg === "object" && arg !== null && isCallback(arg));
  return passesCode && /is not defined/.test(crash) ? " A callback can use nothing else from checks.ts." : "";
}

export function liveReference(solution: Subject): Reference {
  return {
    knowsAnyCall: true,
    expected(args, files): Expected {
      // Its results are cached, so what it prints must not count against a learner's allowance.
      const { turns, stop } = withAllowance(() => recordRun(solution, [], { args, files, mayThrow: true }));
      if (!stop) return expectedOf(defined(turns[0], "the solution's turn").end);
      const { original, message } = stop.evidence.problem ?? {};
      const advice = adviceOn(args, original ?? message);
      throw new Error(`The reference solution failed. ${stop.message}${advice}`, { cause: stop });
    },
  };
}

/** The same reference, which also adds each call to `recording`. */
export function recordingInto(reference: Reference, recording: Recording): Reference {
  return {
    ...reference,
    expected(args, files): Expected {
      const expected = reference.expected(args, files);
      recording[asCode(args) + filesKey(files)] = toRecorded(expected, args);
      return expected;
    },
  };
}

/** Results from earlier checks of one exercise, by a call's arguments. */
export type Remembered = Map<string, Expected>;

const MOST_REMEMBERED = { calls: 2000, characters: 500 };

/** Caches the reference's results. They depend on the arguments and files alone, and most calls recur at every check. */
export function remembering(reference: Reference, remembered: Remembered): Reference {
  return {
    ...reference,
    expected(args, files): Expected {
      // Not `asCode`, which sorts an object's keys.
      const key = JSON.stringify(args.map((arg) => encode(arg))) + filesKey(files);
      const known = remembered.get(key);
      if (known) return known;
      const expected = reference.expected(args, files);
      if (remembered.size >= MOST_REMEMBERED.calls) remembered.clear();
      if (
        key.length + asCode([expected.value, expected.args, expected.steps]).length <=
        MOST_REMEMBERED.characters
      )
        remembered.set(key, expected);
      return expected;
    },
  };
}

export function recordedReference(recording: Recording): Reference {
  return {
    knowsAnyCall: false,
    expected(args, files): Expected {
      const recorded = recording[asCode(args) + filesKey(files)];
      if (!recorded)
        throw new Error("A sealed exercise must compare the same calls, whatever the program does.");
      return fromRecorded(recorded, args);
    },
  };
}
