// Puts a difference into words: what happened in that game, and then why.

import { defined } from "../../../base/defined.ts";
import { asks, type StepEvent } from "../trace.ts";
import { named, quoted, type Remark, sentences, valuesText, valueText } from "../wording.ts";
import { whyMissing, whyPlayed, whyValue } from "./causes.ts";
import { type Difference, saidBy } from "./difference.ts";
import { type Game, lastAnswerText, type Reason, stepOf } from "./game.ts";

const upTo = (events: readonly StepEvent[], event: StepEvent): StepEvent[] =>
  events.slice(0, events.indexOf(event));

/** Of the values that these events used, the first that differs from the model's at the like moment, and why. */
function wrongValue(
  game: Game,
  model: Game,
  { turns, model: due }: Difference,
  users: readonly StepEvent[],
): Reason | undefined {
  for (const user of users) {
    for (const name of user.read) {
      const asked = turns.model.findLast(({ card, read }) => !card && read.includes(name));
      const like = (user.card ? due : asked) ?? due ?? turns.model.at(-1);
      if (!like || !(name in like.before) || valueText(like.before[name]) === valueText(user.before[name]))
        continue;
      const reason = whyValue(game, name, upTo(game.events, user), upTo(model.events, like));
      if (reason) return reason;
    }
  }
  return undefined;
}

/** For a card that the plan does not have. */
function nowhere(game: Game, { turns, model }: Difference): Reason {
  const instead = turns.own.find(
    (event) =>
      event.card &&
      event.entries.length > 0 &&
      !asks(event) &&
      !turns.model.some(({ card }) => card === event.card),
  );
  const last = stepOf(
    game,
    defined(instead ?? turns.own.at(-1) ?? game.events.at(-1), "a step that was played"),
  );
  const lack = `No step in the plan ${model && asks(model) ? "asks" : "says"} that.`;
  const reached = instead
    ? `${named(last)} said ${quoted(saidBy(instead))}.`
    : `The plan had got as far as ${named(last)}.`;
  return { step: last, message: sentences(lack, reached) };
}

function whatHappened(game: Game, { turns, own, model }: Difference): string {
  const [did, due] = [own, model].map((event) => event && quoted(saidBy(event)));
  const step = own && named(stepOf(game, own));
  if (model && asks(model))
    return `the game should have asked ${due}, but ${own ? `${step} asked ${did}` : "it ended"}.`;
  if (own && asks(own)) return `the game should have ended, but ${step} asked ${did}.`;
  if (own && model) return `${step} said ${did}, but it should have said ${due}.`;
  if (!own) return `the game should have said ${due}, but it did not.`;
  const isTwice = turns.model.some(({ card }) => card === own.card);
  return `${step} said ${did}${isTwice ? " a second time" : ", which does not belong at that point of the game"}.`;
}

export function explainDifference(game: Game, modelGame: Game, difference: Difference): Remark {
  const { turns, own, model } = difference;
  const first = turns.own[0];
  const happened =
    lastAnswerText(first ? upTo(game.events, first) : game.events) + whatHappened(game, difference);

  function reason(): Reason {
    if (own && own.card === model?.card) {
      const used = own.read.length > 0 && `At that moment, ${valuesText(own.read, own.before, game.deck)}.`;
      return { step: stepOf(game, own), message: sentences(used), questions: [own] };
    }
    // A repeat that went on for too long is why the next question was not reached.
    const isEarlier =
      own && (!model || game.events.some((event) => event.step === own.step && event !== own));
    if (own && isEarlier) return whyPlayed(game, own, turns.own);
    return whyMissing(game, model?.card, turns.own) ?? nowhere(game, difference);
  }

  const near = reason();
  const deep = wrongValue(game, modelGame, difference, near.questions ?? []);
  return { step: (deep ?? near).step, message: sentences(happened, near.message, deep?.message) };
}
