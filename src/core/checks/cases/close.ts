/** Two right programs may add in another order, and so differ in the last digits of a fraction. */
import { Opaque } from "../../sandbox/values.ts";

const TOLERANCE = 1e-12;

export function isClose(a: number, b: number): boolean {
  if (!Number.isFinite(a - b)) return Object.is(a, b);
  if (Number.isSafeInteger(a) && Number.isSafeInteger(b)) return a === b;
  // A sum that should be 0 may give 1e-17. A tolerance relative to 0 would allow nothing, so it is absolute there.
  const scale = a === 0 || b === 0 ? 1 : Math.max(Math.abs(a), Math.abs(b));
  return Math.abs(a - b) <= TOLERANCE * scale;
}

function hasParts(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !(value instanceof Opaque);
}

/** A copy of `expected` that takes each number from `actual` where the two are close, so they can be compared exactly. */
export function allowingFor(expected: unknown, actual: unknown): unknown {
  if (typeof expected === "number" && typeof actual === "number")
    return isClose(expected, actual) ? actual : expected;
  if (!hasParts(expected) || !hasParts(actual)) return expected;
  if (Array.isArray(expected)) return expected.map((item, index) => allowingFor(item, actual[index]));
  return Object.fromEntries(
    Object.entries(expected).map(([key, part]) => [key, allowingFor(part, actual[key])]),
  );
}
