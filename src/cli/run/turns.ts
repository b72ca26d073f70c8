/** A program or a plan, as something to play a turn at a time. */
import { defined } from "../../core/base/defined.ts";
import type { Pack } from "../../core/exercises/pack.ts";
import { runExplained } from "../../core/feedback/run.ts";
import { tracedProgram } from "../../core/plans/cards/compile.ts";
import type { Deck } from "../../core/plans/cards/deck.ts";
import { explainHalt } from "../../core/plans/cards/explain/halt.ts";
import { playableSteps } from "../../core/plans/cards/judge.ts";
import { readTrace } from "../../core/plans/cards/trace.ts";
import { named, sentences } from "../../core/plans/cards/wording.ts";
import { LIMITS, mayBeSlow } from "../../core/sandbox/limits.ts";
import type { Chance, Entry, Helper, Problem, RunRequest } from "../../core/sandbox/types.ts";
import { loadTools } from "../../node/tools.ts";

export type Stop = Pick<Problem, "message" | "line" | "original">;

/** All that is shown, given the answers so far. */
export type Turns = (answers: string[]) => {
  entries: Entry[];
  isWaiting: boolean;
  stop?: Stop;
  note?: string;
};

interface Setting {
  helpers: Helper[];
  chance: Chance;
  keepsGoing: boolean;
}

/** Nobody can press Keep going here, so a slow program gets a few seconds' work before it is stopped. */
const PATIENT_FUEL = 20 * LIMITS.fuelPerTurn;
const KEEP_GOING = "To run with no limit on work, add --keep-going. Ctrl+C stops it.";

async function programTurns(source: string, setting: Setting): Promise<Turns | Stop> {
  const { compile, sandbox } = await loadTools();
  const compiled = await compile(source);
  if (!compiled.ok) return compiled.problem;
  const { keepsGoing, ...rest } = setting;
  // The first try has the usual limit, so that a loop that cannot end is named at once.
  let more: Pick<RunRequest, "fuel" | "keepsGoing"> | undefined;
  return function turns(answers: string[]): ReturnType<Turns> {
    const request = { program: compiled.program, ...rest, ...more, answers };
    const { entries, ending, note } = runExplained(sandbox, request);
    if (ending.kind !== "stopped") return { entries, isWaiting: ending.kind === "waiting", note };
    const isSlow = mayBeSlow(ending.problem);
    if (!isSlow || more)
      return {
        entries,
        isWaiting: false,
        stop: ending.problem,
        note: isSlow && !keepsGoing ? KEEP_GOING : note,
      };
    more = { fuel: PATIENT_FUEL, keepsGoing };
    return turns(answers);
  };
}

async function planTurns(source: string, deck: Deck, setting: Setting): Promise<Turns | Stop> {
  const steps = playableSteps(source, deck);
  if (!Array.isArray(steps)) return steps;
  const traced = await programTurns(tracedProgram(steps, deck), setting);
  if (typeof traced !== "function") return { message: `The cards do not compile. ${traced.message}` };
  return (answers) => {
    const { entries: printed, isWaiting, stop } = traced(answers);
    const trace = readTrace(printed, steps);
    const { entries, events } = trace;
    const halt = explainHalt({ ...trace, steps, deck });
    if (halt) return { entries, isWaiting, stop: { message: halt.message, line: halt.step.line } };
    if (!stop) return { entries, isWaiting };
    const step = defined(steps[events.at(-1)?.step ?? 0], "the step that was playing");
    const message = sentences(`${named(step)} could not do its job, so the game stopped.`);
    return {
      entries,
      isWaiting,
      stop: { message, line: step.line, original: stop.original ?? stop.message },
    };
  };
}

/** Gives why it cannot be played, if it cannot. */
export function turnsOf(
  source: string,
  pack: Pack | undefined,
  options: Omit<Setting, "helpers">,
): Promise<Turns | Stop> {
  const setting = { helpers: pack?.helpers ?? [], ...options };
  return pack?.kind === "plan" ? planTurns(source, pack.deck, setting) : programTurns(source, setting);
}
