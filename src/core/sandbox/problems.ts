/** Turns a stop or an exception into a `Problem` on the learner's own line. */
import { originalPositionFor, TraceMap } from "@jridgewell/trace-mapping";
import { groupBy } from "../base/collections.ts";
import { type Limit, limitProblem, recursionProblem } from "./limitProblems.ts";
import type { Thrown } from "./protocol.ts";
import type { Problem, Program } from "./types.ts";

/** The name that the learner's file has in stack traces. */
export const PROGRAM_NAME = "program";
/** A program can write its own error's stack, and a source map refuses a line or column of 0. */
const FRAME = new RegExp(`\\b${PROGRAM_NAME}:([1-9]\\d{0,8})(?::([1-9]\\d{0,8}))?`, "g");
const LONGEST_MESSAGE = 300;
const CALLER = new RegExp(`^ *at ([^\\s<]{1,60}) \\(${PROGRAM_NAME}:.*`, "gm");
/** A function with fewer calls than this in progress is not blamed for a stop. */
const LEAST_RECURSION = 4;

type Position = Pick<Problem, "line" | "column">;

/** The innermost position of a stack trace that is in the learner's file. */
function positionIn(stack: string, { mappings }: Program): Position {
  const map = new TraceMap({ version: 3, sources: [PROGRAM_NAME], names: [], mappings });
  for (const [, line, column = "1"] of `${stack}`.matchAll(FRAME)) {
    const found = originalPositionFor(map, { line: Number(line), column: Number(column) - 1 });
    if (found.line !== null) return { line: found.line, column: found.column + 1 };
  }
  return {};
}

/** The named function with the most calls in progress, and the line where it makes the next one, if there is recursion. */
function recursionIn(stack: string, program: Program): { name: string; line?: number } | undefined {
  const frames = [...`${stack}`.matchAll(CALLER)];
  const [calls = []] = [...groupBy(frames, ([, name = ""]) => name).values()].sort(
    (a, b) => b.length - a.length,
  );
  // The innermost call may have been stopped at any line.
  const [frame = "", name = ""] = calls[1] ?? [];
  return calls.length < LEAST_RECURSION ? undefined : { name, line: positionIn(frame, program).line };
}

/** For a stop with this stack trace. `inLoop` is what to say if a loop is to blame. */
export function stackProblem(limit: Limit, stack: string, program: Program, inLoop?: Problem): Problem {
  const recursion = (limit === "depth" || (limit === "endless" && !inLoop)) && recursionIn(stack, program);
  if (!recursion) return inLoop ?? { ...limitProblem(limit), ...positionIn(stack, program) };
  return { ...recursionProblem(limit, recursion.name), line: recursion.line };
}

export function thrownProblem({ name, message, stack }: Thrown, program: Program): Problem {
  if (name !== "Error" && message === "stack overflow") return stackProblem("depth", stack, program);
  if (name === "InternalError" && /memory|too long/.test(message))
    return stackProblem("memory", stack, program);
  return {
    kind: "error",
    message: `${name}: ${message}`.slice(0, LONGEST_MESSAGE),
    ...positionIn(stack, program),
  };
}
