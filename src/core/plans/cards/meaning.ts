// What each line of a card plan means.

import { ancestorsOf, branchOf, type Numbered, numbered, type Step } from "../steps.ts";
import { type Card, type CoarseCard, type Deck, findByText, keyOf, type Question, STOP } from "./deck.ts";
import { parsePlan, type WrittenStep } from "./source.ts";

export interface Condition {
  questions: Question[];
  link: "and" | "or";
}

export type Meaning =
  /** Any steps under a card happen after it. */
  | { kind: "card"; card: Card }
  | { kind: "coarse"; card: CoarseCard }
  | { kind: "stop" }
  | { kind: "repeat"; condition?: Condition; isUntil?: true }
  | { kind: "if"; condition: Condition }
  | { kind: "otherwise"; condition?: Condition }
  /** The learner's own name for the steps under it. */
  | { kind: "name" }
  /** Own words with no steps under them: not refined yet. */
  | { kind: "stub" };

export type PlanStep<S extends Step = WrittenStep> = Numbered<S> & { meaning: Meaning };

/** The words that a question follows. */
export const OPENINGS = {
  "Repeat while": { kind: "repeat" },
  "Repeat until": { kind: "repeat", isUntil: true },
  If: { kind: "if" },
  "Otherwise if": { kind: "otherwise" },
} as const;

function conditionOf(key: string, deck: Deck): Condition | undefined {
  const link = key.includes(" or ") ? "or" : "and";
  const parts = key.split(` ${link} `);
  const questions = parts.flatMap((part) => findByText(deck.questions, part) ?? []);
  return questions.length === parts.length ? { questions, link } : undefined;
}

function controlOf(key: string, deck: Deck): Meaning | undefined {
  if (key === "repeat" || key === "otherwise") return { kind: key };
  if (key === keyOf(STOP)) return { kind: "stop" };
  for (const [words, meaning] of Object.entries(OPENINGS)) {
    const opening = `${keyOf(words)} `;
    const condition = key.startsWith(opening) && conditionOf(key.slice(opening.length), deck);
    if (condition) return { ...meaning, condition };
  }
  return undefined;
}

function meaningOf(steps: readonly Step[], step: Step, deck: Deck): Meaning {
  const key = keyOf(step.text);
  const control = controlOf(key, deck);
  if (control) return control;
  const inside = branchOf(steps, step).slice(1);
  const card = findByText(deck.cards, key);
  // "Show the list" may also be what the learner calls a few steps, of which that card is one.
  if (card && !findByText(inside, key)) return { kind: "card", card };
  if (inside.length > 0 || step.text.trim() === "") return { kind: "name" };
  const coarse = findByText(deck.coarse, key);
  return coarse ? { kind: "coarse", card: coarse } : { kind: "stub" };
}

export function withMeanings<S extends Step>(steps: readonly S[], deck: Deck): PlanStep<S>[] {
  return numbered(steps).map((step, _, all) => ({ ...step, meaning: meaningOf(all, step, deck) }));
}

export function readPlan(source: string, deck: Deck): PlanStep[] {
  return withMeanings(parsePlan(source, deck.sentence), deck);
}

/** The fine cards that a step plays itself: none, one, or all that a coarse card stands for. */
export function cardsOf({ meaning }: PlanStep<Step>, deck: Deck): Card[] {
  if (meaning.kind === "coarse")
    return readPlan(meaning.card.plan, deck).flatMap((step) => cardsOf(step, deck));
  return meaning.kind === "card" ? [meaning.card] : [];
}

/** The steps that play a fine card. */
export function stepsWith<S extends PlanStep<Step>>(
  steps: readonly S[],
  card: string | undefined,
  deck: Deck,
): S[] {
  return steps.filter((step) => cardsOf(step, deck).some(({ text }) => text === card));
}

export function isRepeat({ meaning }: PlanStep<Step>): boolean {
  return meaning.kind === "repeat";
}

/** A repeat or a choice. */
export function isControl({ meaning }: PlanStep<Step>): boolean {
  return ["repeat", "if", "otherwise"].includes(meaning.kind);
}

/** Empty for any step but a repeat or a choice that asks something. */
export function questionsOf({ meaning }: PlanStep<Step>): Question[] {
  return ("condition" in meaning && meaning.condition?.questions) || [];
}

export function hasQuestion(step: PlanStep<Step>): boolean {
  return questionsOf(step).length > 0;
}

/** Whether this answer leads to the steps under a repeat or a choice. */
export function goesIn({ meaning }: PlanStep<Step>, answer: boolean | undefined): boolean {
  return answer !== (meaning.kind === "repeat" && meaning.isUntil === true);
}

export function repeatAround<S extends PlanStep<Step>>(steps: readonly S[], step: S): S | undefined {
  return ancestorsOf(steps, step).find(isRepeat);
}

/** The steps that can end this repeat from inside. */
export function stopsOf<S extends PlanStep<Step>>(steps: readonly S[], repeat: S): S[] {
  return steps.filter((step) => step.meaning.kind === "stop" && repeatAround(steps, step) === repeat);
}

/** Whether an `Otherwise` may come after this step. */
export function takesOtherwise(step: PlanStep<Step>): boolean {
  return hasQuestion(step) && !isRepeat(step);
}

/** The `If` or `Otherwise if` that an `Otherwise` belongs to. */
export function choiceBefore<S extends PlanStep<Step>>(steps: readonly S[], step: S): S | undefined {
  const before = steps
    .slice(0, steps.indexOf(step))
    .findLast(({ depth, text, isLeaf }) => depth <= step.depth && (text.trim() !== "" || !isLeaf));
  return before?.depth === step.depth && takesOtherwise(before) ? before : undefined;
}
