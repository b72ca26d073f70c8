import type { Encoded } from "../protocol.ts";
import { inspect } from "./inspect.ts";

const DEEPEST = 8;
const LONGEST_ARRAY = 10_000;

/** A value as JSON that keeps `undefined` and `NaN`. What is not plain data becomes a description. */
export function encode(value: unknown, depth = 0): Encoded {
  if (typeof value === "string" || typeof value === "boolean" || value === null) return value;
  if (typeof value === "number") return Number.isFinite(value) ? value : { special: `${value}` as "NaN" };
  if (value === undefined) return { special: "undefined" };
  if (depth < DEEPEST && Array.isArray(value) && value.length <= LONGEST_ARRAY) {
    const items: Encoded[] = [];
    for (let index = 0; index < value.length; index++) items[index] = encode(value[index], depth + 1);
    return items;
  }
  if (depth < DEEPEST && Object.getPrototypeOf(value) === Object.prototype) {
    return { fields: Object.entries(value).map(([key, field]) => [key, encode(field, depth + 1)]) };
  }
  return { opaque: inspect(value) };
}
