/** What calls are compared with: the solution itself, or the results that were recorded from it. */

import { defined } from "../base/defined.ts";
import type { Encoded } from "../sandbox/protocol.ts";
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
}

export interface Reference {
  expected(args: readonly Data[], files?: TextFiles): Expected;
  /** False when only fixed calls are known, so that a failure cannot be shrunk. */
  knowsAnyCall: boolean;
}

/** By a call's arguments, written as code, and its `filesKey`. `args` is there only when the call changes them. */
export type Recording = Record<string, { value: Encoded; args?: Encoded[] }>;

export function liveReference(solution: Subject): Reference {
  return {
    knowsAnyCall: true,
    expected(args, files): Expected {
      // Its results are cached, so what it prints must not count against a learner's allowance.
      const { turns, stop } = withAllowance(() => recordRun(solution, [], { args, files }));
      if (stop) throw new Error(`The reference solution failed. ${stop.message}`, { cause: stop });
      return defined(turns[0], "the solution's turn");
    },
  };
}

/** The same reference, which also adds each call to `recording`. */
export function recordingInto(reference: Reference, recording: Recording): Reference {
  return {
    ...reference,
    expected(args, files): Expected {
      const expected = reference.expected(args, files);
      const key = asCode(args);
      const changed = asCode(expected.args) !== key && { args: expected.args.map(encode) };
      recording[key + filesKey(files)] = { value: encode(expected.value), ...changed };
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
      const { value, args: after } = reference.expected(args, files);
      const expected = { value, args: after };
      if (remembered.size >= MOST_REMEMBERED.calls) remembered.clear();
      if (key.length + asCode(expected).length <= MOST_REMEMBERED.characters) remembered.set(key, expected);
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
      return { value: decode(recorded.value), args: recorded.args?.map(decode) ?? args };
    },
  };
}
