import { run } from "../sandbox/run.ts";
import type { Sandbox } from "../sandbox/sandbox.ts";
import type { RunRequest, Transcript } from "../sandbox/types.ts";
import { explained } from "./explain.ts";

/** A run for a learner to see: if it crashes, the crash is explained. */
export function runExplained(sandbox: Sandbox, request: RunRequest): Transcript {
  return explained(run(sandbox, request), request);
}
