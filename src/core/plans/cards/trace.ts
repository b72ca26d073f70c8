import { defined } from "../../base/defined.ts";
import type { Entry } from "../../sandbox/types.ts";
import type { Step } from "../steps.ts";
import type { PlanStep } from "./meaning.ts";
import { type Halt, type Mark, TRACE_MARK } from "./runtime.ts";

/** One step being played. A name is never played: only the steps under it are. */
export interface StepEvent {
  /** An index in the plan's steps. */
  step: number;
  /** The fine card that was played. A coarse card has an event for each of its own. */
  card?: string;
  /** The answer to the step's question, as it is written. `Repeat` and `Otherwise` alone give true. */
  answer?: boolean;
  /** What the step put on the console, with what the player typed. */
  entries: Entry[];
  /** How many of the game's entries there are once the step is over. */
  shown: number;
  /** The names of the values that it used, and that it set or changed. */
  read: string[];
  changed: string[];
  /** All the values that are set, before it and after it. */
  before: Record<string, unknown>;
  values: Record<string, unknown>;
  draws: number[];
}

export interface PlanTrace {
  /** The console as the player sees it. */
  entries: Entry[];
  /** The last one is unfinished if the game is waiting for an answer, or needed a value that was not set. */
  events: StepEvent[];
  /** Why the plan could not go on. */
  halt?: Halt;
}

function markIn({ kind, text }: Entry): Mark | undefined {
  return kind === "print" && text.startsWith(TRACE_MARK)
    ? JSON.parse(text.slice(TRACE_MARK.length))
    : undefined;
}

/** Reads what a `tracedProgram` of these steps printed. */
export function readTrace(printed: readonly Entry[], steps: readonly PlanStep<Step>[]): PlanTrace {
  const trace: PlanTrace = { entries: [], events: [] };
  let event: StepEvent | undefined;

  function show(entry: Entry): void {
    const current = defined(event, "the step that is playing");
    current.entries.push(entry);
    current.shown = trace.entries.push(entry);
  }

  for (const entry of printed) {
    const mark = markIn(entry);
    if (!mark) show(entry);
    else if ("begin" in mark) {
      const { step, card, isHidden } = mark.begin;
      const [values, shown] = [event?.values ?? {}, trace.entries.length];
      event = { step, card, entries: [], shown, read: [], changed: [], before: values, values, draws: [] };
      // The questions inside a coarse card are the learner's to find.
      if (card || !isHidden) trace.events.push(event);
      const { meaning, text } = defined(steps[step], "a traced step");
      if (meaning.kind === "stub") show({ kind: "print", text: `(Not refined yet: ${text})` });
    } else if ("end" in mark && event) {
      const { changed, ...facts } = mark.end;
      Object.assign(event, facts, { changed: Object.keys(changed), values: { ...event.values, ...changed } });
    } else if ("halt" in mark) {
      trace.halt = mark.halt;
      if (mark.halt.kind === "unset" && event && trace.events.at(-1) !== event) trace.events.push(event);
    }
  }
  return trace;
}

export function asks({ entries }: StepEvent): boolean {
  return entries.some(({ kind }) => kind === "prompt");
}
