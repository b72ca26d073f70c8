// A game of a card plan, as a row of moments to step through.

import { listed } from "../../../core/base/words.ts";
import type { Deck } from "../../../core/plans/cards/deck.ts";
import { explainHalt } from "../../../core/plans/cards/explain/halt.ts";
import { goesIn, hasQuestion, type PlanStep } from "../../../core/plans/cards/meaning.ts";
import { readTrace, type StepEvent } from "../../../core/plans/cards/trace.ts";
import { named, quoted, sentences, valueText } from "../../../core/plans/cards/wording.ts";
import type { Ending, Entry, Transcript } from "../../../core/sandbox/types.ts";

/** How things stand just after one step is played, or when the game can go no further. */
export interface Moment {
  /** An index in the plan's steps. */
  step?: number;
  /** The answer to the step's question, if it has one. */
  answer?: boolean;
  /** What has just happened. */
  story: string;
  /** How many of the console's entries are there. */
  shown: number;
  values: Record<string, unknown>;
  changed: readonly string[];
  /** Only the last moment has this. */
  end?: "waiting" | "finished" | "stuck";
}

export interface Game {
  entries: Entry[];
  /** There is at least one. */
  moments: Moment[];
}

function valuesNow(names: readonly string[], { values }: StepEvent, deck: Deck): string {
  const facts = names.map((name) => `${deck.values[name]} is ${valueText(values[name])}`);
  return facts.length > 0 ? `${listed(facts)}.` : "";
}

function storyOf(event: StepEvent, step: PlanStep, deck: Deck): string {
  const { meaning } = step;
  const changes = valuesNow(event.changed, event, deck);
  const result = changes && `Now ${changes}`;
  switch (meaning.kind) {
    case "card":
    case "name":
      return sentences(`${named(step)} is done.`, result);
    case "coarse":
      return sentences(`${named(step)} is a big card. It plays ${quoted(event.card ?? "")} for you.`, result);
    case "stub":
      return sentences(`${named(step)} is not refined yet, so it does nothing.`);
    case "stop":
      return `Step ${step.number} stops the repeat that it is in.`;
    default: {
      const skipped = meaning.kind === "repeat" ? "the repeat ends" : "the steps under it are skipped";
      const next = goesIn(step, event.answer) ? "the steps under it come next" : skipped;
      if (hasQuestion(step)) {
        const answer = `Step ${step.number} gets the answer ${event.answer ? "yes" : "no"}, so ${next}.`;
        return sentences(valuesNow(event.read, event, deck), answer);
      }
      return meaning.kind === "repeat"
        ? `Step ${step.number} is a repeat with no question, so ${next}.`
        : `No choice before step ${step.number} was taken, so ${next}.`;
    }
  }
}

/** Why the sandbox stopped the game, if it did. */
function whyStuck(ending: Ending, step: PlanStep | undefined): string | undefined {
  const subject = step ? named(step) : "the plan";
  if (ending.kind !== "stopped") return undefined;
  return ending.problem.kind === "error"
    ? sentences(`${subject} could not do its job here, so the game stopped.`)
    : "This game has gone on for too long, so we stopped it.";
}

/** Reads a run of the `tracedProgram` of these steps. */
export function gameOf(
  { entries: printed, ending }: Transcript,
  steps: readonly PlanStep[],
  deck: Deck,
): Game {
  const trace = readTrace(printed, steps);
  const moments = trace.events.flatMap((event): Moment[] => {
    const step = steps[event.step];
    if (!step) return [];
    const { shown, values, changed } = event;
    const answer = hasQuestion(step) ? event.answer : undefined;
    return [{ step: event.step, answer, story: storyOf(event, step, deck), shown, values, changed }];
  });
  const last = moments.at(-1);
  const step = steps[last?.step ?? -1];
  const stuck = explainHalt({ ...trace, steps, deck })?.message ?? whyStuck(ending, step);
  const final = { shown: trace.entries.length, values: last?.values ?? {}, changed: [] };
  // A step that is waiting, or that could not be done, has no moment of being done.
  const isUnfinished = ending.kind !== "finished" || trace.halt?.kind === "unset";
  if (isUnfinished) moments.pop();
  if (stuck)
    moments.push({ ...final, step: isUnfinished ? last?.step : undefined, story: stuck, end: "stuck" });
  else if (step && ending.kind === "waiting") {
    moments.push({
      ...final,
      step: last?.step,
      story: sentences(`${named(step)} is waiting for your answer.`),
      end: "waiting",
    });
  } else moments.push({ ...final, story: "The plan has reached its end.", end: "finished" });
  return { entries: trace.entries, moments };
}

/** The next moment after `at` at which a step is played. After its last, that is its first again. */
export function nextTimeOf(step: number, moments: readonly Moment[], at: number = -1): number {
  const later = moments.findIndex((moment, index) => index > at && moment.step === step);
  return later >= 0 ? later : moments.findIndex((moment) => moment.step === step);
}
