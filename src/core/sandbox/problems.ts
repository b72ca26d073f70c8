/** Turns a stop or an exception into a `Problem` on the learner's own line. */
import { originalPositionFor, TraceMap } from "@jridgewell/trace-mapping";
import { LIMITS } from "./limits.ts";
import type { Thrown } from "./protocol.ts";
import type { Problem, Program } from "./types.ts";

/** The name that the learner's file has in stack traces. */
export const PROGRAM_NAME = "program";
/** A program can write its own error's stack, and a source map refuses a line or column of 0. */
const FRAME = new RegExp(`\\b${PROGRAM_NAME}:([1-9]\\d{0,8})(?::([1-9]\\d{0,8}))?`, "g");
const LONGEST_MESSAGE = 300;
/** A loop with fewer iterations than this is not blamed when the program is stopped inside it. */
const SUSPICIOUS_ITERATIONS = 20;

type Position = Pick<Problem, "line" | "column">;
export type Limit = "endless" | "memory" | "depth" | "output" | "turns";

/** The innermost position of a stack trace that is in the learner's file. */
export function positionIn(stack: string, { mappings }: Program): Position {
  const map = new TraceMap({ version: 3, sources: [PROGRAM_NAME], names: [], mappings });
  for (const [, line, column = "1"] of `${stack}`.matchAll(FRAME)) {
    const found = originalPositionFor(map, { line: Number(line), column: Number(column) - 1 });
    if (found.line !== null) return { line: found.line, column: found.column + 1 };
  }
  return {};
}

/** The line of the unfinished loop that had gone round most often. */
export function busiestLoop(marks: Int32Array, { loopLines }: Program): number | undefined {
  const iterations = marks.subarray(1, loopLines.length + 1);
  const most = Math.max(...iterations);
  return most >= SUSPICIOUS_ITERATIONS ? loopLines[iterations.indexOf(most)] : undefined;
}

const WAY_OUT = "Check that something inside it makes its condition false, or leaves the loop.";

export function limitProblem(kind: Limit, position: Position, inLoop: boolean): Problem {
  const messages: Record<Limit, string> = {
    endless: inLoop ? `This loop never seems to end. ${WAY_OUT}` : "The work here never seems to end.",
    memory: `The program ran out of memory. ${inLoop ? "This loop keeps making an array or a string bigger, and never ends." : "An array or a string here is far too big."}`,
    depth:
      "A function kept calling itself and never came back. It needs a case that returns without another call.",
    output: `The program printed too much.${inLoop ? ` This loop never seems to end. ${WAY_OUT}` : ""}`,
    turns: `The program asked more than ${LIMITS.turns} questions.`,
  };
  return { kind, message: messages[kind], ...position };
}

export function thrownProblem({ name, message, stack }: Thrown, program: Program): Problem {
  const position = positionIn(stack, program);
  if (name !== "Error" && message === "stack overflow") return limitProblem("depth", position, false);
  if (name === "InternalError" && /memory|too long/.test(message))
    return limitProblem("memory", position, false);
  return { kind: "error", message: `${name}: ${message}`.slice(0, LONGEST_MESSAGE), ...position };
}
