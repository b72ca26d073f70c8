// Why a card was played in a turn, or was not.

import { defined } from "../../../base/defined.ts";
import { ancestorsOf, stepBefore } from "../../steps.ts";
import { hasQuestion, isRepeat, type PlanStep, repeatAround, stepsWith, stopsOf } from "../meaning.ts";
import { emptyControl } from "../shape.ts";
import { asks, type StepEvent } from "../trace.ts";
import { named, sentences } from "../wording.ts";
import {
  answerText,
  enters,
  type Game,
  type Reason,
  repeatsAround,
  stepOf,
  upTo,
  whyReached,
  whySkipped,
} from "./game.ts";

/** The step that asked the question which this turn follows. */
function askerBefore(game: Game, turn: readonly StepEvent[]): PlanStep | undefined {
  const end = turn[0] ? game.events.indexOf(turn[0]) : undefined;
  const event = game.events.slice(0, end).findLast(asks);
  return event && stepOf(game, event);
}

/** A repeat or a choice with nothing under it was probably meant to hold the step that follows it. */
function emptyBefore({ steps }: Game, step: PlanStep): string | undefined {
  const before = stepBefore(steps, step);
  return before && emptyControl(before)?.message;
}

/** For a step that no question or stop passed over: it stands in the wrong place for this turn. */
function whyElsewhere(game: Game, step: PlanStep, turn: readonly StepEvent[]): Reason {
  const { steps } = game;
  const [asker, last] = [askerBefore(game, turn), turn.at(-1)];
  const reached = last && stepOf(game, last);
  const outside = (other: PlanStep | undefined): PlanStep | undefined =>
    other &&
    [other, ...ancestorsOf(steps, other)].findLast(
      (one) => isRepeat(one) && !ancestorsOf(steps, step).includes(one),
    );

  function place(): string {
    if (
      step.meaning.kind === "coarse" &&
      (step === asker || turn.some((event) => stepOf(game, event) === step))
    )
      return "is a big card, which goes by the values that your other steps give it";
    if (reached && reached.line < step.line) {
      const repeat = outside(reached);
      return repeat
        ? `comes after ${named(repeat)}, so it has to wait until that repeat ends`
        : `comes after ${named(reached)}, so it had not happened yet`;
    }
    const repeat = outside(asker);
    if (repeat && step.line < repeat.line)
      return `comes before ${named(repeat)}, so that repeat does not do it again`;
    if (asker && step.line < asker.line) return `comes before ${named(asker)}, so it had happened already`;
    return repeatAround(steps, step)
      ? "did not happen again"
      : "is not inside a repeat, so it happens only once";
  }
  return { step, message: sentences(`${named(step)} ${place()}.`, emptyBefore(game, step)) };
}

/** Why no step played this card in a turn. Undefined when the plan does not have the card. */
export function whyMissing(
  game: Game,
  card: string | undefined,
  turn: readonly StepEvent[],
): Reason | undefined {
  const asker = askerBefore(game, turn);
  const all = stepsWith(game.steps, card, game.deck);
  // Of several steps with the card, one from the last question on is likelier to have been meant for this turn.
  const steps = [...all.filter(({ line }) => line >= (asker?.line ?? 0)), ...all];
  for (const step of steps) {
    const skipped = whySkipped(game, step, turn);
    if (!skipped) continue;
    const repeat = repeatAround(game.steps, step);
    const isAbove = asker && step.line < asker.line && repeat && repeat === repeatAround(game.steps, asker);
    const order = isAbove && `It comes before ${named(asker)}, so it waits for the next time around.`;
    return { ...skipped, step: isAbove ? step : skipped.step, message: sentences(skipped.message, order) };
  }
  return steps[0] && whyElsewhere(game, steps[0], turn);
}

/** Why a step asked the player again. */
function whyAgain(game: Game, step: PlanStep, turn: readonly StepEvent[]): Reason | undefined {
  const { steps } = game;
  const repeats = ancestorsOf(steps, step).filter(isRepeat);
  const question = turn.find((event) => repeats.includes(stepOf(game, event)) && enters(game, event));
  if (!question) return undefined;
  const repeat = stepOf(game, question);
  const stops = stopsOf(steps, repeat);
  const skipped = stops.flatMap((stop) => whySkipped(game, stop, turn) ?? whyElsewhere(game, stop, turn));
  const own = hasQuestion(repeat)
    ? `${named(repeat)} went on, because ${answerText(game, question)}.`
    : `${named(repeat)} has no question, so only “Stop repeating” can end it.`;
  const none = !hasQuestion(repeat) && stops.length === 0 && "There is none inside it.";
  return {
    step: repeat,
    message: sentences(own, none, ...skipped.slice(0, 2).map(({ message }) => message)),
    questions: [question, ...skipped.flatMap(({ questions = [] }) => questions)],
  };
}

/** Set when a repeat went around more than once in a turn, and so past the card that should have asked. */
export function whyUnasked(
  game: Game,
  card: string | undefined,
  turn: readonly StepEvent[],
): Reason | undefined {
  const laps = turn.filter((event) => isRepeat(stepOf(game, event)) && enters(game, event));
  const second = laps.find((event) => upTo(laps, event).some(({ step }) => step === event.step));
  if (!second) return undefined;
  const first = defined(
    laps.find(({ step }) => step === second.step),
    "a first time around",
  );
  const reason = whyMissing(game, card, upTo(turn, second).slice(turn.indexOf(first)));
  const went = `${named(stepOf(game, second))} went around again without asking.`;
  return reason && { step: reason.step, message: sentences(went, reason.message) };
}

/** Why a card was played in a turn. `model` is a plan that passes. */
export function whyPlayed(
  game: Game,
  event: StepEvent,
  turn: readonly StepEvent[],
  model: readonly PlanStep[],
): Reason {
  const { steps, deck } = game;
  const step = stepOf(game, event);
  const again = asks(event) && whyAgain(game, step, turn);
  if (again) return again;
  const reached = whyReached(game, step, upTo(game.events, event));
  const repeat = repeatAround(steps, step);
  const isDeeper = repeatsAround(steps, event.card, deck) > repeatsAround(model, event.card, deck);
  const often =
    reached.questions &&
    repeat &&
    isDeeper &&
    `All of that is inside ${named(repeat)}, so it can happen each time around.`;
  return { ...reached, message: sentences(reached.message, often, emptyBefore(game, step)) };
}
