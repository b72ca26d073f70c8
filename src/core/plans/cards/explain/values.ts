// Why a value was wrong when a step used it.

import { listed } from "../../../base/words.ts";
import type { StepEvent } from "../trace.ts";
import { named, sentences, valueText } from "../wording.ts";
import { whyMissing } from "./causes.ts";
import { turnsOf } from "./difference.ts";
import { type Game, type Reason, repeatAround, stepOf, upTo } from "./game.ts";

/** An event in a game. */
export interface Moment {
  game: Game;
  event: StepEvent;
}

function plays(events: readonly StepEvent[], card: string | undefined): StepEvent[] {
  return events.filter((event) => event.card === card);
}

/** `played` holds each time that one card was played. */
function tooOften(game: Game, name: string, played: readonly StepEvent[], last: StepEvent): Reason {
  const step = stepOf(game, last);
  const others = new Set(
    played.filter((event) => event.step !== last.step).map((event) => stepOf(game, event)),
  );
  const repeat = repeatAround(game.steps, step);
  const times = played.length === 2 ? "twice" : `${played.length} times`;
  const did = `${named(step)} ${name in last.before ? "changed" : "set"} ${game.deck.values[name]}`;
  if (others.size > 0)
    return { step, message: sentences(`${did}, and so did ${listed([...others].map(named))}.`) };
  const often = played.length > 1 && repeat ? ` ${times}, because it is inside ${named(repeat)}` : "";
  return { step, message: sentences(`${did}${often}.`) };
}

function tooSeldom(
  { game, event }: Moment,
  name: string,
  card: string | undefined,
  due: readonly StepEvent[],
): Reason | undefined {
  const own = upTo(game.events, event);
  const [turns, dueTurns] = [turnsOf([...own, event]), turnsOf(due)];
  const turn = turns.findLast(
    (events, index) => plays(events, card).length < plays(dueTurns[index] ?? [], card).length,
  );
  const last = own.findLast(({ changed }) => changed.includes(name));
  const step = last && stepOf(game, last);
  const lack =
    step &&
    `${named(step)} was the last to change ${game.deck.values[name]}, so a step that should change it again is missing.`;
  return whyMissing(game, card, turn ?? turns.at(-1) ?? []) ?? (step && { step, message: sentences(lack) });
}

/** Compares a value with the model's at the like moment. If they differ, finds the card that was played too often or too seldom. */
export function whyValue(name: string, own: Moment, model: Moment): Reason | undefined {
  const [value, due] = [own, model].map(({ event }) => name in event.before && valueText(event.before[name]));
  if (!value || !due || value === due) return undefined;
  const [events = [], dueEvents = []] = [own, model].map(({ game, event }) => upTo(game.events, event));
  const cards = [...events, ...dueEvents]
    .filter(({ changed }) => changed.includes(name))
    .map(({ card }) => card);
  const surplus = (card: string | undefined): number =>
    plays(events, card).length - plays(dueEvents, card).length;
  const played = plays(events, cards.find((card) => surplus(card) > 0) ?? "");
  const [last, lacking] = [played.at(-1), cards.find((card) => surplus(card) < 0)];
  const reason = last
    ? tooOften(own.game, name, played, last)
    : lacking && tooSeldom(own, name, lacking, dueEvents);
  if (!reason) return undefined;
  const fact = `${own.game.deck.values[name]} was ${value} then, but it should have been ${due}.`;
  return { step: reason.step, message: sentences(fact, reason.message) };
}
