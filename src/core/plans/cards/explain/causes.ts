// Why a card was played, was not played, or worked with the wrong value.

import { listed } from "../../../base/words.ts";
import { ancestorsOf } from "../../steps.ts";
import { cardsOf, choiceBefore, type PlanStep } from "../meaning.ts";
import { emptyControl } from "../shape.ts";
import { asks, type StepEvent } from "../trace.ts";
import { named, sentences, valueText } from "../wording.ts";
import { turnsOf } from "./difference.ts";
import { answerText, type Game, isRepeat, type Reason, repeatAround, stepOf, whySkipped } from "./game.ts";

const times = (count: number): string => ["never", "once", "twice"][count] ?? `${count} times`;

export function stepsWith({ steps, deck }: Game, card: string | undefined): PlanStep[] {
  return steps.filter((step) => cardsOf(step, deck).some(({ text }) => text === card));
}

/** The step that asked the question which this turn follows. */
function askerBefore(game: Game, turn: readonly StepEvent[]): PlanStep | undefined {
  const end = turn[0] ? game.events.indexOf(turn[0]) : undefined;
  const event = game.events.slice(0, end).findLast(asks);
  return event && stepOf(game, event);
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
  const empty = steps.slice(0, steps.indexOf(step)).findLast(({ depth }) => depth <= step.depth);
  return { step, message: sentences(`${named(step)} ${place()}.`, empty && emptyControl(empty)?.message) };
}

/** Why no step played this card in a turn. Undefined when the plan does not have the card. */
export function whyMissing(
  game: Game,
  card: string | undefined,
  turn: readonly StepEvent[],
): Reason | undefined {
  const asker = askerBefore(game, turn);
  const all = stepsWith(game, card);
  // Of several steps with the card, one that comes after the question is likelier to have been meant for this turn.
  const steps = [...all.filter(({ line }) => line > (asker?.line ?? 0)), ...all];
  const skipped = steps.map((step) => whySkipped(game, step, turn)).find(Boolean);
  return skipped ?? (steps[0] && whyElsewhere(game, steps[0], turn));
}

/** Why a step asked the player again. */
function whyAgain(game: Game, step: PlanStep, turn: readonly StepEvent[]): Reason | undefined {
  const { steps } = game;
  const question = turn.find(
    (event) => isRepeat(stepOf(game, event)) && ancestorsOf(steps, step).includes(stepOf(game, event)),
  );
  if (!question) return undefined;
  const repeat = stepOf(game, question);
  const stops = steps.filter((one) => one.meaning.kind === "stop" && repeatAround(steps, one) === repeat);
  const skipped = stops.flatMap((stop) => whySkipped(game, stop, turn) ?? whyElsewhere(game, stop, turn));
  const own =
    "condition" in repeat.meaning
      ? `${named(repeat)} went on, because ${answerText(game, question)}.`
      : `${named(repeat)} has no question, so only “Stop repeating” can end it.`;
  const none = !("condition" in repeat.meaning) && stops.length === 0 && "There is none inside it.";
  return {
    step: repeat,
    message: sentences(own, none, ...skipped.slice(0, 2).map(({ message }) => message)),
    questions: [question, ...skipped.flatMap(({ questions = [] }) => questions)],
  };
}

/** Why a card was played in a turn. */
export function whyPlayed(game: Game, event: StepEvent, turn: readonly StepEvent[]): Reason {
  const { steps } = game;
  const step = stepOf(game, event);
  const again = asks(event) && whyAgain(game, step, turn);
  if (again) return again;
  const before = game.events.slice(0, game.events.indexOf(event));
  const latest = (one?: PlanStep): StepEvent | undefined =>
    before.findLast((other) => stepOf(game, other) === one);
  const twin = turn.find(
    (other) => other !== event && other.card === event.card && other.step !== event.step,
  );
  if (twin) return { step, message: sentences(`${named(stepOf(game, twin))} does that too.`) };

  const outer = ancestorsOf(steps, step).find(({ meaning }) =>
    ["repeat", "if", "otherwise"].includes(meaning.kind),
  );
  const empty = steps.slice(0, steps.indexOf(step)).findLast(({ depth }) => depth <= step.depth);
  if (!outer || isRepeat(outer)) {
    const message = outer
      ? `It is inside ${named(outer)} and under no “If” there, so it happens each time around.`
      : "It is under no “If”, so it happens in every game that gets that far.";
    return { step, message: sentences(message, empty && emptyControl(empty)?.message) };
  }
  const choice = "condition" in outer.meaning ? outer : choiceBefore(steps, outer);
  const question = latest(choice);
  if (!choice || !question) return { step, message: `It is under ${named(outer)}.` };
  const link = choice === outer ? ", and" : `, which belongs to ${named(choice)}. There,`;
  return {
    step,
    message: `It is under ${named(outer)}${link} ${answerText(game, question)}.`,
    questions: [question],
  };
}

/** Why a value is not what it should be, after the events `own`. `model` holds the events that would have been right. */
export function whyValue(
  game: Game,
  name: string,
  own: readonly StepEvent[],
  model: readonly StepEvent[],
): Reason | undefined {
  const words = game.deck.values[name];
  const changes = own.filter(({ changed }) => changed.includes(name));
  const cards = new Set(
    [...changes, ...model.filter(({ changed }) => changed.includes(name))].map(({ card }) => card),
  );
  const plays = (events: readonly StepEvent[], card?: string): StepEvent[] =>
    events.filter((event) => event.card === card);

  for (const card of cards) {
    const [played, due] = [plays(own, card), plays(model, card)];
    const last = played.at(-1);
    if (!last || played.length <= due.length) continue;
    const step = stepOf(game, last);
    const others = [...new Set(played.map((event) => stepOf(game, event)))].filter((one) => one !== step);
    const change =
      name in last.before &&
      valueText(last.before[name]) !== valueText(last.values[name]) &&
      `changed ${words} from ${valueText(last.before[name])} to ${valueText(last.values[name])}`;
    const repeat = repeatAround(game.steps, step);
    if (due.length > 0 && others.length > 0)
      return {
        step,
        message: sentences(
          `${named(step)} ${change || `set ${words}`}, though ${listed(others.map(({ number }) => `step ${number}`))} had done that job already.`,
        ),
      };
    const often =
      played.length > 1 &&
      repeat &&
      `It had happened ${times(played.length)} by then, because it is inside ${named(repeat)}.`;
    return { step, message: sentences(`${named(step)} ${change || `set ${words}`}.`, often) };
  }

  const [ownTurns, modelTurns] = [turnsOf(own), turnsOf(model)];
  for (const card of cards) {
    const played = plays(own, card);
    if (played.length >= plays(model, card).length) continue;
    const turn = ownTurns.findLast(
      (events, index) => plays(events, card).length < plays(modelTurns[index] ?? [], card).length,
    );
    const reason = whyMissing(game, card, turn ?? ownTurns.at(-1) ?? []);
    if (reason) return reason;
    const last = changes.at(-1);
    if (!last) continue;
    const step = stepOf(game, last);
    return {
      step,
      message: sentences(
        `${named(step)} was the last to change ${words}. A step is missing that should change it after that.`,
      ),
    };
  }
  return undefined;
}
