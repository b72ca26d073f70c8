/**
 * Values on their way into and out of the realm. A program can replace any global, and add `toJSON` or a setter to any
 * prototype. So this uses only operators and functions that were captured before it ran, and writes JSON by hand.
 */
import type { Encoded } from "../protocol.ts";
import { builtInKind, forEachOf, mapGet, mapSet, newMap } from "./builtins.ts";
import { inspect } from "./inspect.ts";

export const DEEPEST = 50;
export const LONGEST_ARRAY = 100_000;

const { isArray } = Array;
const { stringify } = JSON;
const { isFinite: isFiniteNumber } = Number;
const { apply } = Reflect;
const { defineProperty, getPrototypeOf, hasOwn, keys, prototype: plain } = Object;
const [NativeSet, NativeFunction] = [Set, Function];
const { add } = Set.prototype;

/** The code of each function that the host has passed in. */
const callbacks = newMap<unknown, string>();

/** The arrays and objects that a part is inside, the innermost first. */
interface Around {
  value: object;
  outer: Around | undefined;
  depth: number;
}

/** Thrown on meeting a value inside itself. */
const CIRCULAR = {};
let seesStrays = false;

/** Anything as a JSON string. `stringify` looks for no `toJSON` on a text. */
export function quoted(text: unknown): string {
  return stringify(`${text}`);
}

/** An index that was written to, though no array has it: -1, 1.5, NaN or undefined. Such keys come last. */
export function strayIndexOf(array: object): string | undefined {
  const names = keys(array);
  for (let at = names.length - 1; at >= 0; at--) {
    const name = names[at] as string;
    if (name === `${+name >>> 0}`) break;
    if (name === `${+name}` || name === "undefined") return name;
  }
  return undefined;
}

function encodeArray(items: readonly unknown[], length: number, around: Around): string {
  let json = "";
  for (let index = 0; index < length; index++) {
    // This runs on the program's fuel, so the items of a long array must be cheap.
    const item = items[index];
    const isBare = typeof item === "number" ? item - item === 0 : typeof item === "boolean";
    json += (index ? "," : "") + (isBare ? item : encodePart(item, around));
  }
  const stray = seesStrays ? strayIndexOf(items) : undefined;
  if (stray === undefined) return `[${json}]`;
  return `{"items":[${json}],"stray":[${quoted(stray)},${encodePart(items[stray as never], around)}]}`;
}

function encodeFields(value: object, around: Around): string {
  const names = keys(value);
  let json = "";
  for (let index = 0; index < names.length; index++) {
    const name = names[index] as string;
    json += `${index ? "," : ""}[${quoted(name)},${encodePart(value[name as never], around)}]`;
  }
  return `"fields":[${json}]`;
}

function encodeObject(value: object, around: Around): string | undefined {
  if (isArray(value)) {
    // A proxy may give any length, and another each time.
    const { length } = value;
    return typeof length === "number" && length <= LONGEST_ARRAY
      ? encodeArray(value, length, around)
      : undefined;
  }
  if ((getPrototypeOf(value) ?? plain) === plain) return `{${encodeFields(value, around)}}`;
  const kind = builtInKind(value);
  if (kind === "object") return `{${encodeFields(value, around)},"class":${quoted(value.constructor?.name)}}`;
  if (!kind) return undefined;
  let json = "";
  forEachOf(kind, value, (item, key) => {
    const part = encodePart(item, around);
    json += (json ? "," : "") + (kind === "map" ? `[${encodePart(key, around)},${part}]` : part);
  });
  return `{"${kind}":[${json}]}`;
}

const described = (value: unknown): string => `{"opaque":${quoted(inspect(value))}}`;

function encodePart(value: unknown, outer?: Around): string {
  if (typeof value === "string") return stringify(value);
  if (typeof value === "boolean" || value === null || isFiniteNumber(value)) return `${value}`;
  if (typeof value === "number" || value === undefined) return `{"special":"${value}"}`;
  if (typeof value !== "object") {
    const code = mapGet(callbacks, value);
    return code === undefined ? described(value) : `{"callback":${quoted(code)}}`;
  }
  for (let one = outer; one; one = one.outer) if (one.value === value) throw CIRCULAR;
  const depth = outer ? outer.depth + 1 : 1;
  return (depth <= DEEPEST && encodeObject(value, { value, outer, depth })) || described(value);
}

/** The JSON of an `Encoded`, which keeps `undefined` and `NaN`. What is not data becomes a description. */
export function encode(value: unknown, isArgument = false): string {
  seesStrays = isArgument;
  try {
    return encodePart(value);
  } catch (error) {
    if (error !== CIRCULAR) throw error;
    return described(value);
  }
}

export function encodeArguments(args: readonly unknown[]): string {
  let json = "";
  for (let index = 0; index < args.length; index++) json += (index ? "," : "") + encode(args[index], true);
  return `[${json}]`;
}

function decodeFields(fields: [string, Encoded][]): object {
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

function has<Key extends string>(encoded: object, key: Key): encoded is Record<Key, unknown> {
  return hasOwn(encoded, key);
}

/** Decodes in place what the host sent, which holds nothing opaque. */
export function decode(encoded: Encoded): unknown {
  if (typeof encoded !== "object" || encoded === null) return encoded;
  if (isArray(encoded)) {
    for (let index = 0; index < encoded.length; index++)
      if (typeof encoded[index] === "object") encoded[index] = decode(encoded[index] as Encoded) as Encoded;
    return encoded;
  }
  if (has(encoded, "fields")) return decodeFields(encoded.fields);
  if (has(encoded, "special")) return encoded.special === "undefined" ? undefined : +encoded.special;
  if (has(encoded, "items")) return decode(encoded.items);
  if (has(encoded, "callback")) {
    const made: unknown = NativeFunction(`"use strict"; return (${encoded.callback});`)();
    mapSet(callbacks, made, encoded.callback);
    return made;
  }
  if (has(encoded, "set")) {
    const set = new NativeSet();
    for (let index = 0; index < encoded.set.length; index++)
      apply(add, set, [decode(encoded.set[index] as Encoded)]);
    return set;
  }
  const map = newMap();
  const pairs = decode((encoded as { map: Encoded[] }).map) as unknown[][];
  for (let index = 0; index < pairs.length; index++) mapSet(map, pairs[index]?.[0], pairs[index]?.[1]);
  return map;
}
