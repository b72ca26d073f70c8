import type { RunRequest, Transcript } from "../types.ts";

/** A value written as code, or the `id` of a `Thing`. */
export type Value = string | number;

/** An array, object, map or set. Its `id` is the same at every step, and for every name that holds it. */
export interface Thing {
  id: number;
  /** "array", "object", or the name of its class. */
  kind: string;
  /** Absent where the cells are numbered. */
  keys?: string[];
  cells: Value[];
  /** How many cells are left out. For a very large object, it is the count when it was first seen. */
  more: number;
}

export interface Scope {
  id: number;
  /** Such as "loop on line 3". Empty for the outermost scope of a frame. */
  label: string;
  /** Only those whose declaration has run. */
  variables: [name: string, value: Value][];
}

export interface Frame {
  /** 0 is the top level, and each call has a new one. */
  id: number;
  name: string;
  line: number;
  /** From the outermost. */
  scopes: Scope[];
}

/**
 * `line` comes before its line runs, and `test` before a loop's condition does. A loop with no condition has a
 * `turn` in its place. `helper` and `return` have a value.
 */
export type StepKind = "line" | "test" | "turn" | "call" | "return" | "helper" | "end";

/** One moment of a run. */
export interface Step {
  kind: StepKind;
  line: number;
  /** Calls in progress. In a deep stack, `frames` holds only the top level and the latest calls. */
  depth: number;
  frames: Frame[];
  things: Thing[];
  /** How many of the transcript's entries are on the console. */
  shown: number;
  value?: Value;
  helper?: string;
  /** For a `test` or a `turn`, the first and last lines of its loop. */
  loop?: [number, number];
  /** The condition that was worked out since the step before. */
  decided?: { line: number; holds: boolean };
}

/** What was seen of the loop that the program was stopped in. */
export interface Cycle {
  line: number;
  /** The step at which each turn begins. */
  turns: number[];
  /** From turn `first`, counted from 0, the variables come round again every `period` turns. */
  repeat?: { first: number; period: number };
  /** These two sort the variables that the loop mentions. */
  unchanged: string[];
  changing: string[];
  turnsWatched: number;
}

/** The transcript is that of the ordinary run. The last step, if there are any, is an `end`. */
export interface Trace extends Transcript {
  steps: Step[];
  /** Set when the steps stop before the program does. */
  capped?: "steps" | "depth" | "size";
  cycle?: Cycle;
}

export interface TraceRequest extends Omit<RunRequest, "program"> {
  source: string;
}
