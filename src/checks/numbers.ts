import { show } from "../sandbox/values.ts";
import type { Turn } from "./turn.ts";
import { wrongReturn } from "./wording.ts";

/** The whole numbers from `min` to `max`, both included. */
export function range(min: number, max: number): number[] {
  return Array.from({ length: max - min + 1 }, (_, index) => min + index);
}

/** The function returned a whole number in the range. Gives that number. */
export function expectWholeNumber(turn: Turn, min: number, max: number): number {
  const { value } = turn;
  if (typeof value === "number" && Number.isInteger(value) && value >= min && value <= max) return value + 0;
  const expected = `a whole number from ${min} to ${max}`;
  const hint = typeof value === "string" ? " That is a string, and it must be a number." : "";
  return turn.fail(wrongReturn(turn.subject, expected, value, turn.printed) + hint, {
    expected,
    actual: show(value),
  });
}
