import { run } from "../sandbox/run.ts";
import type { Sandbox } from "../sandbox/sandbox.ts";
import { Session } from "../sandbox/session.ts";
import type { RunRequest, Transcript } from "../sandbox/types.ts";
import { explained } from "./explain.ts";
import { neverCalled } from "./neverCalled.ts";

const FIXED_CLOCK =
  "The clock here is not real: every run starts on 1 January 2026, so that it can be played again exactly. A downloaded game has the real date and time.";

/** What would puzzle a learner about the run that the sandbox has just made. */
function noteOn({ entries, ending }: Transcript, sandbox: Sandbox, request: RunRequest): string | undefined {
  if (ending.kind !== "finished" || entries.length > 0 || request.call)
    return sandbox.hasReadClock ? FIXED_CLOCK : undefined;
  const { program, helpers, chance } = request;
  return neverCalled(program, (watch) => new Session(sandbox, program, helpers).play({ chance, watch }));
}

/** A run for a learner to see: if it crashes, the crash is explained. */
export function runExplained(sandbox: Sandbox, request: RunRequest): Transcript {
  const transcript = run(sandbox, request);
  const note = noteOn(transcript, sandbox, request);
  return explained(note ? { ...transcript, note } : transcript, request);
}
