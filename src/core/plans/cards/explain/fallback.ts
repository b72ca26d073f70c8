// For a failure that no one game shows, such as luck that never changes, or where there is no model to compare with.

import { defined } from "../../../base/defined.ts";
import { wordsIn } from "../../../base/words.ts";
import type { Deck } from "../deck.ts";
import { cardsOf, isRepeat, type PlanStep, repeatAround } from "../meaning.ts";
import { named, type Remark, sentences } from "../wording.ts";
import { quotedIn, speaks, turnsOf } from "./difference.ts";
import { type Game, repeatsAround, stepOf } from "./game.ts";

export interface Plans {
  steps: readonly PlanStep[];
  deck: Deck;
  /** The steps of a plan that passes. */
  model?: readonly PlanStep[];
}

/** A sentence of a check's message that a learner with no code could not follow. */
const ABOUT_CODE =
  /\b(?:loops?|functions?|variables?|calls?|prompt|returns?|arrays?|strings?|lines?|code|errors?|check that)\b|[<>=(){}`]/i;
const CAMEL_CASE = /\b[a-z]+[A-Z]/;
const QUOTATION_OR_END = /"[^"]*"|[.!?](?=\s|$)/g;

function withoutCode(message: string): string {
  const parts = message
    .replace(QUOTATION_OR_END, (found) => (found.length > 1 ? found : `${found}\n`))
    .split("\n");
  const isPlain = (part: string): boolean =>
    ![ABOUT_CODE, CAMEL_CASE].some((pattern) => pattern.test(part.replace(/"[^"]*"/g, "")));
  const kept = parts.filter(isPlain).join("").trim();
  return (
    kept.replace(/\b([Tt]he) program\b/g, "$1 plan").replace(/(\d) runs\b/g, "$1 games") ||
    "The game did not keep to this rule."
  );
}

/** The cards that set a value of which the complaint speaks. */
function suspectsOf(complaint: string, { steps, deck }: Plans): PlanStep[] {
  // Four letters make "hides" meet "Hide", and leave out "the".
  const stemsIn = (text: string): string[] => wordsIn(text).flatMap((word) => /^.{4}/.exec(word) ?? []);
  const spoken = stemsIn(complaint);
  function overlap({ meaning, text }: PlanStep): number {
    const [value] = meaning.kind === "card" ? meaning.card.sets : [];
    return value
      ? stemsIn(`${text} ${deck.values[value]}`).filter((stem) => spoken.includes(stem)).length
      : 0;
  }
  return steps.filter(overlap).sort((one, other) => overlap(other) - overlap(one));
}

/** Set for a card that stands inside fewer repeats than it does in the model. */
function tooShallow(step: PlanStep, { steps, deck, model = [] }: Plans): string | undefined {
  const card = cardsOf(step, deck)[0]?.text;
  if (repeatsAround(steps, card, deck) >= repeatsAround(model, card, deck)) return undefined;
  const repeat = repeatAround(steps, step);
  const place = repeat
    ? `happens at most once each time around ${named(repeat)}`
    : "is not inside a repeat, so it happens only once";
  return sentences(`${named(step)} ${place}.`, "Is that as often as the rules need it?");
}

/** With no model to say what was due: the step whose words the complaint quotes, or else the last one played. */
export function explainLastTurn(complaint: string, game: Game): Remark | undefined {
  const quoted = turnsOf(game.events)
    .at(-1)
    ?.findLast((event) => speaks(event) && quotedIn(complaint, event));
  const event = quoted ?? game.events.at(-1);
  if (!event) return undefined;
  const step = stepOf(game, event);
  const place = quoted ? `${named(step)} said that.` : `The game had reached ${named(step)}.`;
  return { step, message: sentences(withoutCode(complaint), place) };
}

export function explainComplaint(complaint: string, plans: Plans): Remark {
  const suspects = suspectsOf(complaint, plans);
  const step =
    suspects.find((one) => tooShallow(one, plans)) ??
    suspects[0] ??
    plans.steps.find(isRepeat) ??
    defined(plans.steps[0], "a step");
  const advice = tooShallow(step, plans) ?? `Step through a game, and watch when ${named(step)} happens.`;
  return { step, message: sentences(withoutCode(complaint), advice) };
}
