import { listed, shortened } from "../base/words.ts";
import type { CallResult } from "../sandbox/calls.ts";
import { REUSE, type SharedPart } from "../sandbox/protocol.ts";
import type { Data } from "../sandbox/types.ts";
import { show } from "../sandbox/values.ts";
import type { FilesOption } from "./givenFiles.ts";
import type { Expected } from "./reference.ts";
import type { Turn } from "./turn.ts";
import { areEqual } from "./values/equality.ts";
import { type Mismatch, mismatchOf } from "./values/mismatch.ts";
import { nounFor } from "./values/nearMiss.ts";
import { onLine } from "./wording.ts";

export interface MatchOptions extends FilesOption {
  /** Fail a function that changes an array or object which the reference leaves alone. */
  keepsArguments?: boolean;
  /**
   * Fail a function that returns one of its arguments, or the very array or object that it returned last time. With
   * `"deep"`, all the arrays and objects inside must be new too, so no two rows of a grid can be one array.
   */
  returnsNew?: boolean | "deep";
  /** The name of a function that the learner's must call, such as one from `uses`. */
  mustCall?: string;
  /** For a task with several right answers: given a call's arguments, it lists them all. */
  anyOf?(...args: never[]): readonly unknown[];
}

/** One call of a function or a method, and what the reference made of it. */
export interface Due extends Expected {
  given: readonly Data[];
  /** The right results. With none, any will do. */
  results: readonly unknown[];
  /** See `isWithinRounding`. */
  scale: number;
  isField?: boolean;
}

/** Fails the turn in which the call was made. */
type Flaw = (turn: Turn) => void;

const MOST_LISTED = 6;

function throwFlaw({ threw, results }: Due, actual: CallResult): Flaw | undefined {
  if (threw && !actual.threw) {
    const did = actual.value === undefined ? "did not" : `returned ${show(actual.value)}`;
    return (turn) => turn.should("throw an error", did, 'To stop with an error, write: throw new Error("…")');
  }
  if (threw || !actual.threw) return undefined;
  return (turn) => {
    const { problem } = turn.end;
    const should = results.length === 1 ? `return ${shortened(show(results[0]), 80)}` : "not throw an error";
    const message = `${turn.subject} should ${should}, but it threw ${results.length === 1 ? "an error" : "one"}.`;
    turn.fail(problem ? `${message} ${onLine(problem)}` : message, { problem, line: problem?.line });
  };
}

function resultFlaw({ results, scale, isField }: Due, { value }: CallResult): Flaw | undefined {
  if (results.length === 0 || results.some((one) => areEqual(one, value, scale))) return undefined;
  const mismatch = isField && mismatchOf(results[0], value, scale);
  if (mismatch) {
    const { isLarge, noun, detail, evidence } = mismatch;
    const verdict = isLarge
      ? `gave the wrong ${noun}`
      : `should give ${evidence.expected}, but it gave ${evidence.actual}`;
    return (turn) => turn.fail(`${turn.subject} ${verdict}.${detail}`, evidence);
  }
  if (results.length === 1) return (turn) => turn.expectReturn(results[0]);
  const names = results.slice(0, MOST_LISTED).map((one) => show(one));
  if (results.length > MOST_LISTED)
    names.splice(-1, 1, `one of ${results.length - MOST_LISTED + 1} other right answers`);
  return (turn) => turn.shouldReturn(listed(names, "or"));
}

function changeVerdict(
  thing: string,
  { isLarge, evidence }: Mismatch,
  { staysSame, isUntouched }: Record<"staysSame" | "isUntouched", boolean>,
): string {
  const [toDue, toGot] = isLarge ? ["", ""] : [` to ${evidence.expected}`, ` to ${evidence.actual}`];
  if (staysSame) return `should leave ${thing} as it was, but it changed it${toGot}`;
  if (isUntouched)
    return `should change ${thing}${toDue}, but it left it as it was. It must change the very one that it is given`;
  return isLarge
    ? `changed ${thing} in the wrong way`
    : `should change ${thing}${toDue}, but it changed it${toGot}`;
}

function argumentFlaw({ given, args, scale }: Due, actual: CallResult, keeps = false): Flaw | undefined {
  for (const [index, before] of given.entries()) {
    // A call cannot change a number or a text.
    if (typeof before !== "object") continue;
    const [wanted, got] = [args[index], actual.args?.[index]];
    const staysSame = areEqual(before, wanted, scale);
    const mismatch = (keeps || !staysSame) && mismatchOf(wanted, got, scale);
    if (!mismatch) continue;
    const { isLarge, noun, detail, evidence } = mismatch;
    const hasTwin = given.some((other, at) => at !== index && nounFor(other) === nounFor(before));
    const thing = `the ${isLarge ? noun : nounFor(before)} it was given${hasTwin ? ` as argument ${index + 1}` : ""}`;
    const isUntouched = areEqual(before, got, scale);
    const verdict = changeVerdict(thing, mismatch, { staysSame, isUntouched });
    return (turn) =>
      turn.fail(`${isLarge ? turn.briefSubject : turn.subject} ${verdict}.${detail}`, evidence);
  }
  return undefined;
}

function sharingFlaw({ path, from }: SharedPart, result: unknown): Flaw {
  const part = path.reduce((outer, key) => (outer as Record<string, unknown> | undefined)?.[key], result);
  const noun = nounFor(part);
  const nameOf = (keys: SharedPart["path"]): string =>
    keys.length === 1 && noun === "array" && typeof keys[0] === "number"
      ? `row ${keys[0]}`
      : `the result${keys.map((key) => `[${show(key)}]`).join("")}`;
  const origin = from === REUSE.argument ? "is inside what it was given" : "the call before returned";
  const did = Array.isArray(from)
    ? `${nameOf(from)} and ${nameOf(path)} are one and the same ${noun}`
    : `${nameOf(path)} is the very ${noun} that ${origin}`;
  return (turn) =>
    turn.fail(
      `${turn.subject} should make a new ${noun} for each place, but ${did}. A change to one would change the other.`,
    );
}

/** What is wrong with one call of the learner's, if anything is. */
export function flawIn(
  due: Due,
  actual: CallResult,
  { keepsArguments, returnsNew }: MatchOptions,
): Flaw | undefined {
  if (due.threw || actual.threw) return throwFlaw(due, actual);
  const flaw = resultFlaw(due, actual) ?? argumentFlaw(due, actual, keepsArguments);
  if (flaw || !returnsNew) return flaw;
  if (actual.reused) return (turn) => turn.expectNew();
  return returnsNew === "deep" && actual.shared ? sharingFlaw(actual.shared, actual.value) : undefined;
}
