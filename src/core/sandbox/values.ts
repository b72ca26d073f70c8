import type { Encoded } from "./protocol.ts";
import type { Call } from "./types.ts";

/** Something that is not plain data, such as a function, known only by how it prints. */
export class Opaque {
  readonly text: string;
  constructor(text: string) {
    this.text = text;
  }
}

export function decode(encoded: Encoded | undefined): unknown {
  if (typeof encoded !== "object" || encoded === null) return encoded;
  if (Array.isArray(encoded)) return encoded.map(decode);
  if ("special" in encoded) return encoded.special === "undefined" ? undefined : Number(encoded.special);
  if ("opaque" in encoded) return new Opaque(encoded.opaque);
  const object = Object.fromEntries(encoded.fields.map(([key, field]) => [key, decode(field)]));
  // Its own `toString` is data here, so a check that wrote it into a message would throw.
  if (Object.hasOwn(object, "toString"))
    Object.defineProperty(object, Symbol.toPrimitive, { value: () => "[object Object]" });
  return object;
}

/** The reverse of `decode`. */
export function encode(value: unknown): Encoded {
  if (typeof value === "string" || typeof value === "boolean" || value === null) return value;
  if (typeof value === "number") return Number.isFinite(value) ? value : { special: `${value}` as "NaN" };
  if (value === undefined) return { special: "undefined" };
  if (value instanceof Opaque) return { opaque: value.text };
  if (Array.isArray(value)) return value.map(encode);
  return { fields: Object.entries(value).map(([key, field]) => [key, encode(field)]) };
}

const NAME = /^(?:[A-Za-z_$][\w$]*|[1-9]\d{0,8}|0)$/;

function written(value: unknown, describe: (opaque: Opaque) => string): string {
  if (typeof value === "string") return JSON.stringify(value);
  if (typeof value !== "object" || value === null) return String(value);
  if (value instanceof Opaque) return describe(value);
  if (Array.isArray(value)) return `[${value.map((item) => written(item, describe)).join(", ")}]`;
  const fields = Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1));
  return fields.length === 0
    ? "{}"
    : `{ ${fields.map(([key, field]) => `${NAME.test(key) ? key : JSON.stringify(key)}: ${written(field, describe)}`).join(", ")} }`;
}

/** A value as a learner would write it. */
export function asCode(value: unknown): string {
  return written(value, ({ text }) => text);
}

/** Two values are equal when their code is, except that no object passes for plain data by printing like it. */
export function areEqual(a: unknown, b: unknown): boolean {
  const marked = ({ text }: Opaque): string => `<${JSON.stringify(text)}>`;
  return a === b || written(a, marked) === written(b, marked);
}

const LONGEST_SHOWN = 300;

/** `asCode`, cut short for a message. */
export function show(value: unknown): string {
  const code = asCode(value);
  return code.length > LONGEST_SHOWN ? `${code.slice(0, LONGEST_SHOWN)}…` : code;
}

export function showCall({ name, args }: Call): string {
  return `${name}(${args.map(show).join(", ")})`;
}
