// Facts about one game that a plan played. Each sentence here is read from the trace, so it is true of that game.

import { defined } from "../../../base/defined.ts";
import { ancestorsOf } from "../../steps.ts";
import type { Deck } from "../deck.ts";
import { choiceBefore, type PlanStep } from "../meaning.ts";
import type { PlanTrace, StepEvent } from "../trace.ts";
import { named, quoted, sentences, valuesText } from "../wording.ts";

export interface Game extends PlanTrace {
  steps: readonly PlanStep[];
  deck: Deck;
}

/** Why something happened, or did not. */
export interface Reason {
  /** The step to look at. */
  step: PlanStep;
  message: string;
  /** The events whose values decided it. */
  questions?: StepEvent[];
}

export function stepOf({ steps }: Game, event: StepEvent): PlanStep {
  return defined(steps[event.step], "a traced step");
}

export function isRepeat({ meaning }: PlanStep): boolean {
  return meaning.kind === "repeat";
}

export function repeatAround(steps: readonly PlanStep[], step: PlanStep): PlanStep | undefined {
  return ancestorsOf(steps, step).find(isRepeat);
}

/** Whether the steps under a question were played. */
export function enters(game: Game, event: StepEvent): boolean {
  return event.answer !== "isUntil" in stepOf(game, event).meaning;
}

/** The start of a sentence about what followed these events' last answer. */
export function lastAnswerText(events: readonly StepEvent[]): string {
  const typed = events.flatMap(({ entries }) => entries).findLast(({ kind }) => kind === "answer")?.text;
  if (typed === undefined) return "";
  return typed.trim() === ""
    ? "After the player typed nothing, "
    : `After the player typed ${quoted(typed)}, `;
}

/** Such as `the answer to its question was no (the count was 7)`. */
export function answerText({ deck }: Game, { answer, read, values }: StepEvent): string {
  const facts = read.length > 0 ? ` (${valuesText(read, values, deck)})` : "";
  return `the answer to its question was ${answer ? "yes" : "no"}${facts}`;
}

/** Why a step was passed over during these events, if a question or a stop did that. */
export function whySkipped(game: Game, step: PlanStep, events: readonly StepEvent[]): Reason | undefined {
  const { steps } = game;
  const latest = (one?: PlanStep): StepEvent | undefined =>
    events.findLast((event) => stepOf(game, event) === one);
  for (const outer of ancestorsOf(steps, step)) {
    const own = latest(outer);
    const stop = events.findLast((event) => {
      const one = stepOf(game, event);
      return one.meaning.kind === "stop" && repeatAround(steps, one) === outer;
    });
    if (stop) {
      const message = `${named(step)} did not get its turn, because ${named(stepOf(game, stop))} ended the repeat first.`;
      const guard = ancestorsOf(steps, stepOf(game, stop)).find(({ meaning }) => meaning.kind !== "name");
      return {
        step: stepOf(game, stop),
        message: sentences(message),
        questions: events.filter((event) => event === latest(guard)),
      };
    }
    if (own?.answer !== undefined && !enters(game, own)) {
      const effect = isRepeat(outer) ? "that repeat did not go on, because " : "";
      const message = `${named(step)} is under ${named(outer)}, and ${effect}${answerText(game, own)}.`;
      return { step: outer, message: sentences(message), questions: [own] };
    }
    for (let choice = outer.meaning.kind === "otherwise" ? choiceBefore(steps, outer) : undefined; choice; ) {
      const taken = latest(choice);
      if (taken?.answer) {
        const message = `${named(step)} is under ${named(outer)}. That was skipped, because ${named(choice)} came first, and ${answerText(game, taken)}.`;
        return { step: choice, message: sentences(message), questions: [taken] };
      }
      choice = choice.meaning.kind === "otherwise" ? choiceBefore(steps, choice) : undefined;
    }
  }
  return undefined;
}
