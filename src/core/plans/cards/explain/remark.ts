// Puts a difference into words: what happened in that game, and then why.

import { defined } from "../../../base/defined.ts";
import { findByText } from "../deck.ts";
import { asks, type StepEvent } from "../trace.ts";
import { named, quoted, type Remark, sentences, story, valuesText } from "../wording.ts";
import { whyMissing, whyPlayed, whyUnasked } from "./causes.ts";
import { type Difference, firstUnlike, saidBy, speaks } from "./difference.ts";
import { type Game, lastAnswerText, type Reason, stepOf, upTo } from "./game.ts";
import { whyValue } from "./values.ts";

/** For one card that asks, and went another way than it should have. */
function whatWasAsked(game: Game, own: StepEvent, model: StepEvent): string {
  const at = firstUnlike(own, model);
  const [did, due] = [own, model].map(({ entries }) => {
    const entry = entries[at];
    return entry ? `${entry.kind === "prompt" ? "asked" : "said"} ${quoted(entry.text)}` : "accepted that";
  });
  const before = lastAnswerText([...upTo(game.events, own), { ...own, entries: own.entries.slice(0, at) }]);
  return `${before}${named(stepOf(game, own))} ${did}, but it should have ${due}.`;
}

/** What the plan said where the one card that it left out of this turn was due. */
function saidInstead({ turns: { own, model } }: Difference): StepEvent | undefined {
  const without = (some: StepEvent[], others: StepEvent[]): StepEvent[] =>
    some.filter((event) => speaks(event) && !others.some(({ card }) => card === event.card));
  const isSwap =
    without(model, own).length === 1 && own.filter(speaks).length === model.filter(speaks).length;
  const [instead] = without(own, model);
  const [due] = without(model, own);
  return isSwap && instead && due && own.filter(speaks).indexOf(instead) === model.filter(speaks).indexOf(due)
    ? instead
    : undefined;
}

function whatHappened(game: Game, difference: Difference): string {
  const { turns, own, model } = difference;
  const culprit = own ?? saidInstead(difference);
  const [did, due] = [culprit, model].map((event) => event && quoted(saidBy(event)));
  const step = culprit && named(stepOf(game, culprit));
  if (model && asks(model))
    return `the game should have asked ${due}, but ${own ? `${step} asked ${did}` : "it ended"}.`;
  if (!own) return `the game should have said ${due}, but ${culprit ? `${step} said ${did}` : "it did not"}.`;
  if (asks(own)) return `the game should have ended, but ${step} asked ${did}.`;
  if (model) return `${step} said ${did}, but it should have said ${due}.`;
  const isTwice = turns.model.some((event) => saidBy(event) === saidBy(own));
  return `${step} said ${did}${isTwice ? " a second time" : ", but the game should not say that here"}.`;
}

/** For a card that the plan does not have. */
function nowhere(game: Game, difference: Difference, model: StepEvent): Reason {
  const instead = asks(model) ? undefined : saidInstead(difference);
  const last = instead ?? difference.turns.own.at(-1) ?? game.events.at(-1);
  const step = defined(game.steps[last?.step ?? 0], "a step");
  const lack = `No step in the plan ${asks(model) ? "asks" : "says"} ${quoted(saidBy(model))}. Add one that does.`;
  return { step, message: sentences(lack, !instead && `The game had reached ${named(step)}.`) };
}

/** The steps or questions that may have led straight to the difference, the likelier first. */
function nearReasons(game: Game, modelGame: Game, difference: Difference): [Reason, ...Reason[]] {
  const { turns, own, model } = difference;
  const missing = (): Reason =>
    whyMissing(game, model?.card, turns.own) ??
    nowhere(game, difference, defined(model, "the card that was due"));
  const unasked = model && asks(model) && whyUnasked(game, model.card, turns.own);
  if (unasked) return [unasked];
  if (!own) return [missing()];
  const step = stepOf(game, own);
  if (own.card === model?.card) return [{ step, message: "", questions: [own] }];
  const asker = upTo(game.events, own).findLast(asks);
  const isDue = asks(own) || turns.model.some(({ card }) => card === own.card);
  const twin = [asker, ...turns.own].find((other) => other?.card === own.card && other?.step !== own.step);
  const played = whyPlayed(game, own, turns.own, modelGame.steps);
  if (twin && isDue && played.step === step)
    return [{ step, message: sentences(`${named(stepOf(game, twin))} does that too.`) }];
  if (!model) return [played];
  // If the same question came again, a repeat went on for too long. If not, the one that was due was passed over.
  return asker?.card === own.card ? [played, missing()] : [missing(), played];
}

/** A wrong value behind the near reason. */
function deepReason(
  game: Game,
  modelGame: Game,
  { turns, model }: Difference,
  near: Reason,
): Reason | undefined {
  const isCoarse = near.step.meaning.kind === "coarse";
  for (const event of isCoarse ? turns.own.slice(-1) : (near.questions ?? [])) {
    for (const name of isCoarse ? Object.keys(event.before) : event.read) {
      const asked = event.card
        ? undefined
        : turns.model.findLast(({ card, read }) => !card && read.includes(name));
      const like = asked ?? model ?? turns.model.at(-1);
      const reason = like && whyValue(name, { game, event }, { game: modelGame, event: like });
      if (reason) return reason;
    }
  }
  return undefined;
}

/** The values that chance had decided by the end of these events. A card that draws sets such a value first. */
function luckIn({ deck }: Game, events: readonly StepEvent[]): string[] {
  const drawing = events.filter(({ draws }) => draws.length > 0);
  return [...new Set(drawing.flatMap(({ card = "" }) => findByText(deck.cards, card)?.sets[0] ?? []))];
}

export function explainDifference(game: Game, modelGame: Game, difference: Difference): Remark {
  const { turns, own, model } = difference;
  const before = turns.own[0] ? upTo(game.events, turns.own[0]) : game.events;
  const near = nearReasons(game, modelGame, difference);
  const reason = near.map((one) => deepReason(game, modelGame, difference, one)).find(Boolean) ?? near[0];
  const happened =
    own && model && own.card === model.card && asks(own)
      ? whatWasAsked(game, own, model)
      : lastAnswerText(before) + whatHappened(game, difference);
  const told = story(happened, reason.message);
  // The player cannot see what was drawn by chance, and the story makes no sense without it.
  const earlier = before.length === 0 && own ? upTo(game.events, own) : before;
  const untold = luckIn(game, earlier).filter((name) => !told.includes(`${game.deck.values[name]} was`));
  const setting =
    untold.length > 0 && `In one game, ${valuesText(untold, earlier.at(-1)?.values ?? {}, game.deck)}.`;
  return { step: reason.step, message: sentences(setting, told) };
}
