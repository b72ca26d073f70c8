// Why a value was wrong when a step used it.

import { defined } from "../../../base/defined.ts";
import { listed } from "../../../base/words.ts";
import { ancestorsOf } from "../../steps.ts";
import type { StepEvent } from "../trace.ts";
import { named, sentences, valueText } from "../wording.ts";
import { whyMissing } from "./causes.ts";
import { turnsOf } from "./difference.ts";
import { type Game, isControl, type Reason, stepOf, upTo, whyReached } from "./game.ts";

/** An event in a game. */
export interface Moment {
  game: Game;
  event: StepEvent;
}

function plays(events: readonly StepEvent[], card: string | undefined): StepEvent[] {
  return events.filter((event) => event.card === card);
}

function tooOften({ game, event }: Moment, model: Moment, name: string, card: string): Reason {
  const played = plays(upTo(game.events, event), card);
  const due = plays(upTo(model.game.events, model.event), card).length;
  const last = defined(played.at(-1), "a card that was played too often");
  const step = stepOf(game, last);
  const did = `${named(step)} ${name in last.before ? "changed" : "set"} ${game.deck.values[name]}`;
  if (played.length === due + 1 && played.every((one) => one.step === last.step)) {
    const user = named(stepOf(game, event));
    const [rest = []] = turnsOf(model.game.events.slice(model.game.events.indexOf(model.event)));
    if (plays(rest, card).length > 0)
      return { step, message: sentences(`${did} too soon, because it comes before ${user}.`) };
    if (due > 1) return { step, message: sentences(`${did} once too often before ${user}.`) };
  }
  const others = new Set(played.map((one) => stepOf(game, one)).filter((one) => one !== step));
  const count = played.filter((one) => one.step === last.step).length;
  const times = ["", "", " twice"][count] ?? ` ${count} times`;
  const isGuarded = ancestorsOf(game.steps, step).some(isControl);
  return {
    step,
    message: sentences(
      `${did}${times}.`,
      isGuarded
        ? whyReached(game, step, upTo(game.events, last)).message
        : "It is not inside a repeat, so it happens only once.",
      others.size > 0 && `${listed([...others].map(named))} had done that too.`,
    ),
  };
}

function tooSeldom(
  { game, event }: Moment,
  name: string,
  card: string | undefined,
  due: readonly StepEvent[],
): Reason | undefined {
  const own = upTo(game.events, event);
  const [turns, dueTurns] = [turnsOf([...own, event]), turnsOf(due)];
  const playedBy = (some: StepEvent[][], index: number): number =>
    plays(some.slice(0, index + 1).flat(), card).length;
  // The turn in which the plan fell behind for good.
  const level = turns
    .slice(0, -1)
    .findLastIndex((_, index) => playedBy(turns, index) >= playedBy(dueTurns, index));
  const reason = whyMissing(game, card, turns[level + 1] ?? []);
  const last = own.findLast(({ changed }) => changed.includes(name));
  if (reason || !last) return reason;
  const step = stepOf(game, last);
  const words = game.deck.values[name];
  return {
    step,
    message: sentences(
      `${named(step)} was the last to change ${words}. A step that should change it again is missing.`,
    ),
  };
}

/** If a value differs from the model's at the like moment, finds the card that was played too often or too seldom. */
export function whyValue(name: string, own: Moment, model: Moment): Reason | undefined {
  const [value, due] = [own, model].map(({ event }) => name in event.before && valueText(event.before[name]));
  if (!value || !due || value === due) return undefined;
  const [events = [], dueEvents = []] = [own, model].map(({ game, event }) => upTo(game.events, event));
  const cards = [...events, ...dueEvents]
    .filter(({ changed }) => changed.includes(name))
    .map(({ card }) => card);
  const surplus = (card?: string): number => plays(events, card).length - plays(dueEvents, card).length;
  const [extra, lacking] = [cards.find((card) => surplus(card) > 0), cards.find((card) => surplus(card) < 0)];
  const reason = extra
    ? tooOften(own, model, name, extra)
    : lacking && tooSeldom(own, name, lacking, dueEvents);
  if (!reason) return undefined;
  const fact = `At ${named(stepOf(own.game, own.event))}, ${own.game.deck.values[name]} was ${value}, but it should have been ${due}.`;
  return { step: reason.step, message: sentences(fact, reason.message) };
}
