import type { Turn } from "./turn.ts";

/** The whole numbers from `min` to `max`, both included. */
export function range(min: number, max: number): number[] {
  return Array.from({ length: max - min + 1 }, (_, index) => min + index);
}

/** Fails unless the function returned a whole number from `min` to `max`. Gives that number. */
export function expectWholeNumber(turn: Turn, min: number, max: number): number {
  const { value } = turn;
  if (typeof value === "number" && Number.isInteger(value) && value >= min && value <= max) return value + 0;
  const wanted = min === max ? String(min) : `a whole number from ${min} to ${max}`;
  return turn.shouldReturn(
    wanted,
    typeof value === "string" ? "That is a string, and it must be a number." : "",
  );
}
