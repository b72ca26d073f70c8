import type { Sandbox } from "../sandbox/sandbox.ts";
import { trace } from "../sandbox/trace/trace.ts";
import type { Trace, TraceRequest } from "../sandbox/trace/types.ts";
import type { Compile } from "../sandbox/types.ts";
import { explained } from "./explain.ts";

/** A trace for a learner to see: it ends in the same words as the run does. */
export async function traceExplained(
  compile: Compile,
  sandbox: Sandbox,
  request: TraceRequest,
): Promise<Trace> {
  const { program, ...traced } = await trace(compile, sandbox, request);
  return program ? explained(traced, { program, helpers: request.helpers }) : traced;
}
