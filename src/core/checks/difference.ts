/** Compares how a result changes from one call to another, and not what it is. */
import type { Data } from "../sandbox/types.ts";
import { show } from "../sandbox/values.ts";
import type { Turn } from "./turn.ts";

export type CallPair = readonly [from: readonly Data[], to: readonly Data[]];

/** Sums of fractions are seldom exact. */
const ROUNDING = 1e-9;

function describe(step: number): string {
  if (step === 0) return "the same as";
  return `${Math.abs(step)} ${step > 0 ? "more" : "less"} than`;
}

/** The form of a result is another rule's business, so a number that was printed, or is text, will do. */
function numberFrom(turn: Turn, due: number): number {
  const given = turn.value ?? turn.values("#").at(-1);
  const number = typeof given === "string" ? Number.parseFloat(given) : given;
  if (typeof number === "number" && Number.isFinite(number)) return number;
  return turn.shouldReturn(show(due));
}

/** `due` holds the reference's results for the two calls. */
export function compareDifference([from, to]: readonly [Turn, Turn], due: readonly unknown[]): void {
  const [dueFrom, dueTo] = due;
  if (typeof dueFrom !== "number" || typeof dueTo !== "number")
    throw new Error("differences needs a function that returns a number.");
  const [gotFrom, gotTo] = [numberFrom(from, dueFrom), numberFrom(to, dueTo)];
  const step = dueTo - dueFrom;
  if (Math.abs(gotTo - gotFrom - step) < ROUNDING) return;
  // The call to try again is one whose result is wrong.
  (gotTo === dueTo ? from : to).fail(
    `${to.subject} should be ${describe(step)} ${from.subject}, but they gave ${gotTo} and ${gotFrom}.`,
  );
}
