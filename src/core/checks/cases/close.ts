import { isClose } from "../../base/close.ts";
import { Opaque } from "../../sandbox/values.ts";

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
