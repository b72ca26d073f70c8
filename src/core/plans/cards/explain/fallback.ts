// For a failure that no one game shows, such as luck that never changes, or where there is no model to compare with.

import { defined } from "../../../base/defined.ts";
import { ancestorsOf } from "../../steps.ts";
import { type Deck, keyOf } from "../deck.ts";
import { cardsOf, type PlanStep } from "../meaning.ts";
import { named, type Remark, sentences } from "../wording.ts";
import { isRepeat, repeatAround } from "./game.ts";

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

/** The first card that the model does not have, or that sets a value less often than it does there. */
function oddCard({ steps, deck, model }: Plans): Remark | undefined {
  const repeatsAround = (plan: readonly PlanStep[], text: string): number[] =>
    plan
      .filter((step) => cardsOf(step, deck).some((card) => keyOf(card.text) === keyOf(text)))
      .map((step) => ancestorsOf(plan, step).filter(isRepeat).length);
  for (const step of steps) {
    if (!model || step.meaning.kind !== "card" || step.meaning.card.sets.length === 0) continue;
    const [own = [], due = []] = [steps, model].map((plan) => repeatsAround(plan, step.text));
    if (due.length === 0) return { step, message: `Look at ${named(step)}. Do the rules ask for that?` };
    if (Math.max(...own) >= Math.max(...due)) continue;
    const repeat = repeatAround(steps, step);
    const place = repeat
      ? `happens once each time around ${named(repeat)}`
      : "is not inside a repeat, so it happens only once";
    return { step, message: sentences(`${named(step)} ${place}.`, "Is that as often as the rules need it?") };
  }
  return undefined;
}

export function explainComplaint(complaint: string, plans: Plans): Remark {
  const odd = oddCard(plans);
  const step = odd?.step ?? plans.steps.find(isRepeat) ?? defined(plans.steps[0], "a plan's first step");
  const advice = `Step through a game, and watch what happens from ${named(step)}.`;
  return { step, message: sentences(withoutCode(complaint), odd?.message ?? advice) };
}
