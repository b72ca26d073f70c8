// Why a value was wrong when a step used it.

import { defined } from "../../../base/defined.ts";
import { listed } from "../../../base/words.ts";
import { ancestorsOf } from "../../steps.ts";
import { isControl } from "../meaning.ts";
import { asks, type StepEvent } from "../trace.ts";
import { named, sentences, valueText } from "../wording.ts";
import { whyMissing } from "./causes.ts";
import { turnsOf } from "./difference.ts";
import { type Game, lastAnswerText, type Reason, stepOf, upTo, whyReached } from "./game.ts";

/** An event in a game. */
export interface Moment {
  game: Game;
  event: StepEvent;
}

function plays(events: readonly StepEvent[], card: string | undefined): StepEvent[] {
  return events.filter((event) => event.card === card);
}

/** Of the turns up to a moment, the one from which a card had been played more often than in the model, or less, for good. */
function turnApart(own: Moment, model: Moment, card: string): StepEvent[] {
  const [turns = [], dueTurns = []] = [own, model].map(({ game, event }) =>
    turnsOf([...upTo(game.events, event), event]),
  );
  const playedBy = (some: StepEvent[][], index: number): number =>
    plays(some.slice(0, index + 1).flat(), card).length;
  const level = turns
    .slice(0, -1)
    .findLastIndex((_, index) => playedBy(turns, index) === playedBy(dueTurns, index));
  return turns[level + 1] ?? [];
}

function tooOften(own: Moment, model: Moment, name: string, card: string): Reason {
  const { game, event } = own;
  const played = plays(upTo(game.events, event), card);
  const due = plays(upTo(model.game.events, model.event), card).length;
  const extra = plays(turnApart(own, model, card), card).find((one) => played.includes(one));
  const last = defined((due > 1 && extra) || played.at(-1), "a card that was played too often");
  const step = stepOf(game, last);
  const earlier = upTo(game.events, last);
  const did = `${named(step)} ${name in last.before ? "changed" : "set"} ${game.deck.values[name]}`;
  const why = ancestorsOf(game.steps, step).some(isControl)
    ? whyReached(game, step, earlier).message
    : "It is not inside a repeat, so it happens only once.";
  const others = new Set(played.map((one) => stepOf(game, one)).filter((one) => one !== step));
  const [rest = []] = turnsOf(model.game.events.slice(model.game.events.indexOf(model.event)));
  const isOneAhead = played.length === due + 1 && others.size === 0;
  if (isOneAhead && (plays(rest, card).length > 0 || (due > 1 && !earlier.some(asks))))
    return { step, message: sentences(`${did} too soon, before ${named(stepOf(game, event))}.`) };
  if (due > 1 && others.size === 0 && earlier.some(asks))
    return { step, message: sentences(`${lastAnswerText(earlier)}${did} when it should not have.`, why) };
  const count = played.filter((one) => one.step === last.step).length;
  const times = ["", "", " twice"][count] ?? ` ${count} times`;
  return {
    step,
    message: sentences(
      `${did}${times}.`,
      why,
      others.size > 0 && `${listed([...others].map(named))} did that too.`,
    ),
  };
}

function tooSeldom(own: Moment, model: Moment, name: string, card: string): Reason | undefined {
  const { game, event } = own;
  const reason = whyMissing(game, card, turnApart(own, model, card));
  const last = upTo(game.events, event).findLast(({ changed }) => changed.includes(name));
  if (reason || !last) return reason;
  // Nothing is wrong with the step that last changed it, so the one that needed it is marked.
  const step = stepOf(game, event);
  const was = `${named(stepOf(game, last))} was the last to change ${game.deck.values[name]}.`;
  return { step, message: sentences(was, "A step that should change it again is missing.") };
}

/** The same cards changed a value as often as they should, so one of them must have used another wrong value. */
function fromAnother(own: Moment, model: Moment, name: string): Reason | undefined {
  const [changes = [], dueChanges = []] = [own, model].map(({ game, event }) =>
    upTo(game.events, event).filter(({ changed }) => changed.includes(name)),
  );
  const at = changes.findIndex(
    ({ values }, index) => valueText(values[name]) !== valueText(dueChanges[index]?.values[name]),
  );
  const [event, due] = [changes[at], dueChanges[at]];
  if (!event || !due) return undefined;
  return event.read
    .map((other) => whyValue(other, { ...own, event }, { ...model, event: due }))
    .find(Boolean);
}

/** If a value differs from the model's at the like moment, finds the card that was played too often or too seldom. */
export function whyValue(name: string, own: Moment, model: Moment): Reason | undefined {
  const [value, due] = [own, model].map(({ event }) => name in event.before && valueText(event.before[name]));
  if (!value || !due || value === due) return undefined;
  const [events = [], dueEvents = []] = [own, model].map(({ game, event }) => upTo(game.events, event));
  const cards = [...events, ...dueEvents].flatMap(
    ({ changed, card }) => (changed.includes(name) && card) || [],
  );
  const surplus = (card: string): number => plays(events, card).length - plays(dueEvents, card).length;
  const [extra, lacking] = [cards.find((card) => surplus(card) > 0), cards.find((card) => surplus(card) < 0)];
  const reason = extra ? tooOften(own, model, name, extra) : lacking && tooSeldom(own, model, name, lacking);
  if (!reason) return fromAnother(own, model, name);
  const fact = `At ${named(stepOf(own.game, own.event))}, ${own.game.deck.values[name]} was ${value}, but it should have been ${due}.`;
  return { step: reason.step, message: sentences(fact, reason.message) };
}
