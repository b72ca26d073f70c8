/** Values on the host's side of the sandbox, and how they are written for a learner. */
import { shortened } from "../base/words.ts";
import type { Encoded } from "./protocol.ts";
import { CALLBACK, isCallback, isStep, type Step, stepsIn } from "./steps.ts";
import type { Call } from "./types.ts";

/** Something that is not data, such as a function or a date, known only by how it prints. */
export class Opaque {
  readonly text: string;
  constructor(text: string) {
    this.text = text;
  }
}

/** The class of each record that was made with `new`. It is kept apart, so that checks read the record as plain data. */
export const classNames = new WeakMap<object, string>();
/** What a call wrote to an array at an index that no array has, such as -1. */
export const strays = new WeakMap<object, { index: string; value: unknown }>();

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && Object.getPrototypeOf(value) === Object.prototype;
}

export function decode(encoded: Encoded | undefined): unknown {
  if (typeof encoded !== "object" || encoded === null) return encoded;
  if (Array.isArray(encoded)) return encoded.map(decode);
  if ("special" in encoded) return encoded.special === "undefined" ? undefined : Number(encoded.special);
  if ("opaque" in encoded) return new Opaque(encoded.opaque);
  if ("callback" in encoded) return { [CALLBACK]: encoded.callback };
  if ("set" in encoded) return new Set(encoded.set.map(decode));
  if ("map" in encoded) return new Map(encoded.map.map(([key, item]) => [decode(key), decode(item)]));
  if ("stray" in encoded) {
    const items = encoded.items.map(decode);
    strays.set(items, { index: encoded.stray[0], value: decode(encoded.stray[1]) });
    return items;
  }
  const object = Object.fromEntries(encoded.fields.map(([key, field]) => [key, decode(field)]));
  // Its own `toString` is data here, so a check that wrote it into a message would throw.
  if (Object.hasOwn(object, "toString"))
    Object.defineProperty(object, Symbol.toPrimitive, { value: () => "[object Object]" });
  if (encoded.class !== undefined) classNames.set(object, encoded.class);
  return object;
}

/** The reverse of `decode`. */
export function encode(value: unknown): Encoded {
  if (typeof value === "string" || typeof value === "boolean" || value === null) return value;
  if (typeof value === "number") return Number.isFinite(value) ? value : { special: `${value}` as "NaN" };
  if (value === undefined) return { special: "undefined" };
  if (typeof value === "function") throw new Error("To pass a function, write callback(…) around it.");
  if (Array.isArray(value)) {
    const [items, stray] = [value.map(encode), strays.get(value)];
    return stray ? { items, stray: [stray.index, encode(stray.value)] } : items;
  }
  if (value instanceof Opaque) return { opaque: value.text };
  if (value instanceof Set) return { set: [...value].map(encode) };
  if (value instanceof Map) return { map: [...value].map(([key, item]) => [encode(key), encode(item)]) };
  if (isCallback(value)) return { callback: value[CALLBACK] };
  const fields = Object.entries(value).map(([key, field]): [string, Encoded] => [key, encode(field)]);
  return classNames.has(value) ? { fields, class: classNames.get(value) } : { fields };
}

const NAME = /^(?:[A-Za-z_$][\w$]*|[1-9]\d{0,8}|0)$/;

export function keyAsCode(key: string): string {
  return NAME.test(key) ? key : JSON.stringify(key);
}

/** A value as a learner would write it, on one line. */
export function asCode(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value);
  if (typeof value !== "object" || value === null) return String(value);
  if (Array.isArray(value)) {
    const stray = strays.get(value);
    return `[${[...value.map(asCode), ...(stray ? [`${stray.index}: ${asCode(stray.value)}`] : [])].join(", ")}]`;
  }
  if (value instanceof Opaque) return value.text;
  if (value instanceof Set || value instanceof Map)
    return `new ${value instanceof Set ? "Set" : "Map"}(${value.size > 0 ? asCode([...value]) : ""})`;
  if (isCallback(value)) return value[CALLBACK].replace(/\s*\n\s*/g, " ");
  if (isStep(value)) return `it${value.kind === "new" ? " = " : "."}${showStep("It", value, asCode)}`;
  const fields = Object.entries(value)
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([key, field]) => `${keyAsCode(key)}: ${asCode(field)}`);
  const made = classNames.get(value);
  return (made ? `${made} ` : "") + (fields.length === 0 ? "{}" : `{ ${fields.join(", ")} }`);
}

const LONGEST_SHOWN = 300;

/** `asCode`, cut short for a message. */
export function show(value: unknown): string {
  return shortened(asCode(value), LONGEST_SHOWN);
}

/** `new Deck(52)`, `deal(2)` or `size`. */
export function showStep(className: string, { kind, name, args }: Step, write = show): string {
  if (kind === "field") return name;
  return `${kind === "new" ? `new ${className}` : name}(${args.map((arg) => write(arg)).join(", ")})`;
}

/** A function's call, or a line for each step that is taken with an object. */
export function showCall({ name, args }: Call, write = show): string {
  const steps = stepsIn(args);
  if (!steps) return `${name}(${args.map((arg) => write(arg)).join(", ")})`;
  const object = `my${name}`;
  return steps
    .map(
      (step) => `${step.kind === "new" ? `const ${object} = ` : `${object}.`}${showStep(name, step, write)}`,
    )
    .join(";\n");
}
