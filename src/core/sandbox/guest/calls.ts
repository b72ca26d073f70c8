/** Calls a program's functions and methods, and writes each `Reply`. It is as wary as `encode.ts`. */
import { blankList, writeCells } from "../cells.ts";
import { PLAIN_RESULT, REUSE, type Reuse } from "../protocol.ts";
import { encode, encodeArguments, strayIndexOf } from "./encode.ts";
import { missingMember } from "./members.ts";
import { sharedPartOf } from "./sharing.ts";

const { apply, construct } = Reflect;
const { includes } = Array.prototype;

const MISSING = '{"missing":true}';

let lastResult: unknown;
let seeksShared = false;
/** The last object that was made. */
let object: Record<string, unknown>;

/** Looking for a `SharedPart` costs the program fuel, so it is done only when a check asks. */
export function seekSharedParts(isOn: boolean): void {
  seeksShared = isOn;
}

function reuseOf(value: unknown, args: unknown[]): Reuse | undefined {
  if (typeof value !== "object" || value === null) return undefined;
  if (value === lastResult) return REUSE.lastResult;
  lastResult = value;
  return apply(includes, args, [value]) ? REUSE.argument : undefined;
}

function fitsCells(cells: Int32Array, value: unknown, args: unknown[], reused: Reuse | undefined): boolean {
  const results = blankList(args.length + 2);
  results[0] = reused;
  results[1] = value;
  for (let index = 0; index < args.length; index++) results[index + 2] = args[index];
  if (!writeCells(cells, results)) return false;
  for (let index = 0; index < args.length; index++) {
    const arg = args[index];
    if (typeof arg === "object" && strayIndexOf(arg as object) !== undefined) return false;
  }
  return true;
}

/** An empty reply means that it is in the cells. */
function reply(cells: Int32Array, value: unknown, args: unknown[]): string {
  const reused = reuseOf(value, args);
  if (fitsCells(cells, value, args, reused)) return "";
  const shared = seeksShared && sharedPartOf(value, args);
  const origins = `${reused ? `"reused":${reused},` : ""}${shared ? `"shared":${shared},` : ""}`;
  return `{${origins}"value":${encode(value)},"args":${encodeArguments(args)}}`;
}

export function callFunction(cells: Int32Array, callee: unknown, args: unknown[], isPlain = false): string {
  if (typeof callee !== "function") return MISSING;
  const value: unknown = apply(callee, undefined, args);
  if (isPlain && (typeof value === "string" || typeof value === "boolean"))
    return PLAIN_RESULT + encode(value);
  return reply(cells, value, args);
}

export function makeObject(cells: Int32Array, maker: unknown, args: unknown[]): string {
  if (typeof maker !== "function") return MISSING;
  object = construct(maker, args);
  return reply(cells, undefined, args);
}

export function useMember(
  cells: Int32Array,
  kind: "method" | "field",
  name: string,
  args: unknown[],
): string {
  const member = object[name];
  const isMethod = typeof member === "function";
  if (!(name in object) || isMethod !== (kind === "method")) return missingMember(object, name);
  const value: unknown = isMethod ? apply(member, object, args) : member;
  // How an object keeps its state is free, so a method that returns `this` must not be compared by its fields.
  if (value === object) return `{"value":{"opaque":"the object itself"},"args":${encodeArguments(args)}}`;
  return reply(cells, value, args);
}
