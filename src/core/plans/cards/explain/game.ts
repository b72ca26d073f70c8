// Facts about one game that a plan played. Each sentence here is read from the trace, so it is true of that game.

import { defined } from "../../../base/defined.ts";
import { ancestorsOf } from "../../steps.ts";
import type { Deck } from "../deck.ts";
import {
  choiceBefore,
  goesIn,
  hasQuestion,
  isControl,
  isRepeat,
  type PlanStep,
  stepsWith,
  stopsOf,
} from "../meaning.ts";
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

/** The events before this one. */
export function upTo(events: readonly StepEvent[], event: StepEvent): StepEvent[] {
  return events.slice(0, events.indexOf(event));
}

/** The most repeats that a card stands inside, anywhere in a plan. */
export function repeatsAround(steps: readonly PlanStep[], card: string | undefined, deck: Deck): number {
  const holders = stepsWith(steps, card, deck);
  return Math.max(0, ...holders.map((step) => ancestorsOf(steps, step).filter(isRepeat).length));
}

/** Whether the steps under a question were played. */
export function enters(game: Game, event: StepEvent): boolean {
  return goesIn(stepOf(game, event), event.answer);
}

/** The start of a sentence about what followed these events' last answer. */
export function lastAnswerText(events: readonly StepEvent[]): string {
  const answers = events.flatMap(({ entries }) => entries).filter(({ kind }) => kind === "answer");
  const typed = answers.at(-1)?.text.trim();
  if (typed === undefined) return "";
  const count = answers.length > 1 ? ` (answer number ${answers.length})` : "";
  return `After the player typed ${typed ? quoted(typed) : "nothing"}${count}, `;
}

/** Such as `the answer to its question was no (the count was 7)`. */
export function answerText({ deck }: Game, { answer, read, values }: StepEvent): string {
  const facts = read.length > 0 ? ` (${valuesText(read, values, deck)})` : "";
  return `the answer to its question was ${answer ? "yes" : "no"}${facts}`;
}

/** Why a step was played, as told by the nearest repeat or choice around it. `earlier` holds the events before it. */
export function whyReached(game: Game, step: PlanStep, earlier: readonly StepEvent[]): Reason {
  const outer = ancestorsOf(game.steps, step).find(isControl);
  if (!outer)
    return { step, message: "It is under no “If”, so it happens in every game that gets that far." };
  if (isRepeat(outer))
    return {
      step,
      message: `It is inside ${named(outer)} and under no “If” there, so it happens each time around.`,
    };
  const choice = hasQuestion(outer) ? outer : defined(choiceBefore(game.steps, outer), "an If");
  const question = defined(
    earlier.findLast((event) => stepOf(game, event) === choice),
    "its question",
  );
  const link = choice === outer ? ", and" : `, which belongs to ${named(choice)}. There,`;
  return {
    step,
    message: `It is under ${named(outer)}${link} ${answerText(game, question)}.`,
    questions: [question],
  };
}

/** Why one repeat or choice kept these events from a step inside it, if it did. */
function whyKeptOut(
  game: Game,
  step: PlanStep,
  outer: PlanStep,
  events: readonly StepEvent[],
): Reason | undefined {
  const { steps } = game;
  const latest = (one: PlanStep): StepEvent | undefined =>
    events.findLast((event) => stepOf(game, event) === one);
  const stop = stopsOf(steps, outer).find(latest);
  if (stop) {
    const reached = whyReached(game, stop, upTo(game.events, defined(latest(stop), "a stop")));
    const ended = `${named(stop)} ended the repeat before ${named(step)} could happen.`;
    const isAlways = ancestorsOf(steps, stop).find(isControl) === outer;
    return {
      ...reached,
      message: sentences(ended, isAlways && "It is under no “If”, so it does that every time."),
    };
  }
  const own = latest(outer);
  if (own?.answer !== undefined && !enters(game, own)) {
    const effect = isRepeat(outer) ? "that repeat did not go on, because " : "";
    const message = `${named(step)} is under ${named(outer)}, and ${effect}${answerText(game, own)}.`;
    return { step: outer, message: sentences(message), questions: [own] };
  }
  const before = (one: PlanStep): PlanStep | undefined =>
    one.meaning.kind === "otherwise" ? choiceBefore(steps, one) : undefined;
  for (let choice = before(outer); choice; choice = before(choice)) {
    const taken = latest(choice);
    if (!taken?.answer) continue;
    const message = `${named(step)} is under ${named(outer)}. That was skipped, because ${named(choice)} came first, and ${answerText(game, taken)}.`;
    return { step: choice, message: sentences(message), questions: [taken] };
  }
  return undefined;
}

/** Why a step was passed over during these events, if a question or a stop did that. */
export function whySkipped(game: Game, step: PlanStep, events: readonly StepEvent[]): Reason | undefined {
  const around = ancestorsOf(game.steps, step);
  // An inner repeat is meant to end. The outermost one that ended is why the step's turn did not come again.
  const suspects = [...around.filter((one) => !isRepeat(one)), ...around.filter(isRepeat).reverse()];
  return suspects.map((outer) => whyKeptOut(game, step, outer, events)).find(Boolean);
}
