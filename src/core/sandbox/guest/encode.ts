/**
 * Values on their way into and out of the realm. A program can replace any global, and add `toJSON` or a setter to any
 * prototype. So this uses only operators and functions that were captured before it ran, and writes JSON by hand.
 */
import type { Encoded } from "../protocol.ts";
import { inspect } from "./inspect.ts";

const DEEPEST = 8;
const LONGEST_ARRAY = 10_000;

const { isArray } = Array;
const { stringify } = JSON;
const { isFinite: isFiniteNumber } = Number;
const { defineProperty, getPrototypeOf, hasOwn, keys, prototype: plain } = Object;

/** Anything as a JSON string. `stringify` looks for no `toJSON` on a text. */
export function quoted(text: unknown): string {
  return stringify(`${text}`);
}

export function encodeList(items: readonly unknown[], length: number, depth = 0): string {
  let json = "";
  for (let index = 0; index < length; index++) json += (index ? "," : "") + encode(items[index], depth);
  return `[${json}]`;
}

function encodeFields(value: Record<string, unknown>, depth: number): string {
  const names = keys(value);
  let json = "";
  for (let index = 0; index < names.length; index++) {
    const name = names[index] as string;
    json += `${index ? "," : ""}[${quoted(name)},${encode(value[name], depth)}]`;
  }
  return `{"fields":[${json}]}`;
}

/** The JSON of an `Encoded`, which keeps `undefined` and `NaN`. What is not plain data becomes a description. */
export function encode(value: unknown, depth = 0): string {
  if (typeof value === "string") return stringify(value);
  if (typeof value === "boolean" || value === null || isFiniteNumber(value)) return `${value}`;
  if (typeof value === "number" || value === undefined) return `{"special":"${value}"}`;
  if (depth < DEEPEST && isArray(value)) {
    // A proxy may give any length, and another each time.
    const { length } = value;
    if (typeof length === "number" && length <= LONGEST_ARRAY) return encodeList(value, length, depth + 1);
  } else if (depth < DEEPEST && typeof value === "object" && (getPrototypeOf(value) ?? plain) === plain) {
    return encodeFields(value as Record<string, unknown>, depth + 1);
  }
  return `{"opaque":${quoted(inspect(value))}}`;
}

/** Decodes in place what the host sent, which holds nothing opaque. */
export function decode(encoded: Encoded): unknown {
  if (typeof encoded !== "object" || encoded === null) return encoded;
  if (isArray(encoded)) {
    for (let index = 0; index < encoded.length; index++)
      encoded[index] = decode(encoded[index] as Encoded) as Encoded;
    return encoded;
  }
  const { special, fields } = encoded as { special: string; fields: [string, Encoded][] };
  if (hasOwn(encoded, "special")) return special === "undefined" ? undefined : +special;
  const object = {};
  for (let index = 0; index < fields.length; index++) {
    const field = fields[index] as [string, Encoded];
    const property = {
      __proto__: null,
      value: decode(field[1]),
      writable: true,
      enumerable: true,
      configurable: true,
    };
    defineProperty(object, field[0], property);
  }
  return object;
}
