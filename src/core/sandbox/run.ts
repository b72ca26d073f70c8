import type { Surroundings } from "./runHost.ts";
import type { Sandbox } from "./sandbox.ts";
import { Session } from "./session.ts";
import type { RunRequest, Transcript } from "./types.ts";
import { asCode, show } from "./values.ts";

/** Runs a program until it ends, is stopped, or asks a question that has no answer yet. */
export function run(sandbox: Sandbox, request: RunRequest): Transcript {
  return runSession(new Session(sandbox, request.program, request.helpers), request);
}

export function runSession(
  session: Session,
  request: Omit<RunRequest, "program">,
  onStart?: Surroundings["onStart"],
): Transcript {
  const { chance, answers, call, fuel, files, keepsGoing } = request;
  let given = 0;
  const surroundings = {
    chance,
    fuel,
    files,
    keepsGoing,
    onStart,
    answer: (): string | undefined => answers[given++],
  };
  const { entries, ending, value } = call ? session.call(call, surroundings) : session.play(surroundings);
  const write = request.returnsWhole ? asCode : show;
  return {
    entries,
    ending: call && ending.kind === "finished" ? { ...ending, returned: write(value) } : ending,
  };
}
