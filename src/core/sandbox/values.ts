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
  if ("fields" in encoded)
    return Object.fromEntries(encoded.fields.map(([key, field]) => [key, decode(field)]));
  return new Opaque(encoded.opaque);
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

/** A value as a learner would write it. Two values count as equal exactly when these texts are. */
export function asCode(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value);
  if (typeof value !== "object" || value === null) return String(value);
  if (value instanceof Opaque) return value.text;
  if (Array.isArray(value)) return `[${value.map(asCode).join(", ")}]`;
  const fields = Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1));
  return fields.length === 0
    ? "{}"
    : `{ ${fields.map(([key, field]) => `${NAME.test(key) ? key : JSON.stringify(key)}: ${asCode(field)}`).join(", ")} }`;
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
