import type { Sandbox } from "./sandbox.ts";
import { Session } from "./session.ts";
import type { RunRequest, Transcript } from "./types.ts";
import { asCode, show } from "./values.ts";

/** Runs a program until it ends, is stopped, or asks a question that has no answer yet. */
export function run(sandbox: Sandbox, request: RunRequest): Transcript {
  const { program, helpers, chance, answers, call, fuel } = request;
  const session = new Session(sandbox, program, helpers);
  let given = 0;
  const surroundings = { chance, fuel, answer: (): string | undefined => answers[given++] };
  const { entries, ending, value } = call ? session.call(call, surroundings) : session.play(surroundings);
  const write = request.returnsWhole ? asCode : show;
  return {
    entries,
    ending: call && ending.kind === "finished" ? { ...ending, returned: write(value) } : ending,
  };
}
