/** What the host and the guest script say to each other, as JSON. */

/** The guest's host functions, in the order that `install` takes them. */
export const HOST_FUNCTIONS = ["print", "prompt", "random", "entered", "read"] as const;

/** A file's text, or why there is none. */
export type FileReply = [text: string, problem: null] | [text: null, problem: string];

export type Command =
  /** Stores the compiled file passed beside the command. */
  | { op: "add" }
  /** Runs a stored file's top level. With `share`, that name becomes a global for the files that follow. */
  | { op: "load"; file: number; skip: number[]; share?: string }
  | { op: "call"; name: string; args: Encoded[] }
  /** Makes an object of the class `name`, or else uses that member of the last object that was made. */
  | { op: "new" | "method" | "field"; name: string; args: Encoded[] }
  /** With `parts`, a reply tells of any `SharedPart`. */
  | { op: "watch"; names: readonly string[]; parts: boolean }
  /** Describes the exception passed beside the command. */
  | { op: "describe" }
  /** Reports an error that an async function swallowed. */
  | { op: "settle" }
  /** Gives the stack trace of a program that was stopped. */
  | { op: "where" };

/**
 * Most calls take only text, numbers and booleans, and a whole `Command` and `Reply` would cost more than the call.
 * So the command is just the name and the arguments. A result that is text or a boolean comes back alone, after
 * `PLAIN_RESULT`: `["isVowel",["a"]]` gets `=true`.
 */
export type PlainCall = [name: string, args: Encoded[]];
export const PLAIN_RESULT = "=";

/** A value on its way into or out of the realm. JSON's own values stand for themselves. */
export type Encoded =
  | null
  | boolean
  | number
  | string
  | Encoded[]
  | { special: "undefined" | "NaN" | "Infinity" | "-Infinity" }
  /** An array, and what was written to it at an index that no array has. */
  | { items: Encoded[]; stray: [index: string, Encoded] }
  | { fields: [string, Encoded][]; class?: string }
  | { set: Encoded[] }
  | { map: [Encoded, Encoded][] }
  | { callback: string }
  | { opaque: string };

export interface Thrown {
  name: string;
  message: string;
  stack: string;
  /** Set when a `throw` statement threw it, and not the engine. */
  deliberate?: true;
}

/** Where a returned array or object came from, when it is not new. Numbers, so that they fit the cells. */
export const REUSE = { argument: 1, lastResult: 2 } as const;
export type Reuse = (typeof REUSE)[keyof typeof REUSE];

/** An array or object inside a result that is not new. A path holds the indexes and keys that lead to a part. */
export interface SharedPart {
  path: (number | string)[];
  /** Where it came from, or the path of its other place in the same result. */
  from: Reuse | SharedPart["path"];
}

/** What an object has, when it lacks the member that was asked for. */
export interface Members {
  names: string[];
  /** Set when something of another kind has the name. */
  instead?: "method" | "field" | "static";
}

export interface Reply {
  thrown?: Thrown;
  /** Set when the name to call is not a function. */
  missing?: true;
  members?: Members;
  reused?: Reuse;
  shared?: SharedPart;
  value?: Encoded;
  args?: Encoded[];
}

/** What instrumented code calls. */
export interface Probes {
  watching: boolean;
  /** What the latest `throw` statement threw. */
  thrown: unknown;
  /** Whether this top-level statement should run. */
  begin(statement: number): boolean;
  enter(name: string): void;
  lose(error: unknown): void;
  /** Only the helper of this name hands it to a program. */
  readFile(name: unknown): string;
}

/**
 * A compiled file: it runs the top level and returns the names declared there. `marks[0]` is the top-level
 * statement that is running, and each later mark counts the iterations of a loop that has not ended. The host reads
 * the marks straight from memory after a stop.
 */
export type CompiledFile = (probes: Probes, marks: Int32Array) => Record<string, unknown>;
