// What can be said of a card plan without playing it.

import { closest, distance } from "fastest-levenshtein";
import { listed } from "../../base/words.ts";
import { MAX_LEVELS, MAX_STEPS } from "../plan.ts";
import { ancestorsOf, branchOf, stepBefore } from "../steps.ts";
import { type Deck, keyOf, STOP } from "./deck.ts";
import {
  cardsOf,
  choiceBefore,
  isControl,
  isRepeat,
  type OPENINGS,
  type PlanStep,
  questionsOf,
} from "./meaning.ts";
import type { WrittenStep } from "./source.ts";
import { named, quoted, type Remark, sentences } from "./wording.ts";

/** How people start a repeat or a choice, and the opening that they mean. */
const CONTROL_WORDS: [RegExp, keyof typeof OPENINGS][] = [
  [/^(?:(?:repeat|loop|do|keep going) )?until\b/, "Repeat until"],
  [/^(?:(?:repeat|loop|do|keep going) )?(?:while|as long as)\b/, "Repeat while"],
  [/^(?:otherwise|else) if\b/, "Otherwise if"],
  [/^(?:if|when)\b/, "If"],
];
const MOST_LISTED = 4;

/** The known text that this one is nearly, if there is one. */
function nearest(text: string, known: readonly string[]): string | undefined {
  const [key, keys] = [keyOf(text), known.map(keyOf)];
  const best = closest(key, keys);
  return best && distance(key, best) <= best.length * 0.35 ? known[keys.indexOf(best)] : undefined;
}

/** Why own words that read like a repeat or a choice are not one. */
function whyNoControl(text: string, deck: Deck): string | undefined {
  const key = keyOf(text);
  const found = CONTROL_WORDS.find(([pattern]) => pattern.test(key));
  if (!found) {
    if (/^(?:else|otherwise)\b/.test(key))
      return "Write “Otherwise” alone on its line, with its steps under it.";
    return /^(?:repeat|loop)\b/.test(key)
      ? "A repeat is “Repeat” alone, or “Repeat while” or “Repeat until” and then one of the questions."
      : undefined;
  }
  const rest = key.replace(found[0], "").trim();
  if (/ and /.test(rest) && / or /.test(rest))
    return "One step can join its questions with “and” or with “or”, but not with both.";
  const questions = deck.questions.map((question) => question.text);
  const unknown = rest.split(/ and | or /).find((part) => !questions.map(keyOf).includes(part));
  if (unknown === undefined) return `Start it with ${quoted(found[1])}.`;
  if (unknown === "") return `${quoted(found[1])} needs a question after it.`;
  const start = questions.find((question) => unknown.startsWith(`${keyOf(question)} `));
  if (start) return `End it after ${quoted(start)}, and put what happens in a step under it.`;
  return `${quoted(unknown)} is not one of the questions. They are ${listed(questions.map(quoted))}.`;
}

/** Set for a name that reads like a repeat or a choice, and has no real one under it. */
export function falseControl(steps: readonly PlanStep[], step: PlanStep, deck: Deck): Remark | undefined {
  const why = step.meaning.kind === "name" && whyNoControl(step.text, deck);
  const kind = /^(?:if|when|else|otherwise)\b/.test(keyOf(step.text)) ? "if" : "repeat";
  if (!why || branchOf(steps, step).some(({ meaning }) => meaning.kind === kind)) return undefined;
  const effect = kind === "if" ? "always happen" : "do not repeat";
  return { step, message: sentences(`${named(step)} is only a name, so the steps under it ${effect}.`, why) };
}

/** A limit that the plan is past. Ask this before reading its meanings. */
export function faultOfSize(steps: readonly WrittenStep[]): { line: number; message: string } | undefined {
  const [extra, deep] = [steps[MAX_STEPS], steps.find(({ depth }) => depth >= MAX_LEVELS)];
  if (extra)
    return { line: extra.line, message: `A plan has room for ${MAX_STEPS} steps, and this one has more.` };
  const message = `A plan has room for ${MAX_LEVELS} levels of steps, and this one has more.`;
  return deep && { line: deep.line, message };
}

function faultOfStep(steps: readonly PlanStep[], step: PlanStep, deck: Deck): Remark | undefined {
  const { kind } = step.meaning;
  const around = ancestorsOf(steps, step);
  const isAstray =
    (kind === "stop" && !around.some(isRepeat)) || (kind === "otherwise" && !choiceBefore(steps, step));
  if (!isAstray) return undefined;
  const before = stepBefore(steps, step);
  const suspects = kind === "stop" ? around : before ? [before] : [];
  const meant = suspects.map((one) => falseControl(steps, one, deck)).find(Boolean);
  const message =
    kind === "stop"
      ? `${named(step)} is not inside a repeat, so it has nothing to stop.`
      : `${named(step)} has no “If” to belong to. It must be the next step after an “If” or an “Otherwise if”, at the same level.`;
  return { step: meant?.step ?? step, message: sentences(message, meant?.message) };
}

/** Why the plan cannot be played, if it cannot. */
export function faultOfShape(steps: readonly PlanStep[], deck: Deck): Remark | undefined {
  return steps.map((step) => faultOfStep(steps, step, deck)).find(Boolean);
}

/** The first step that is not refined yet, with a word about any others. */
export function unrefined(steps: readonly PlanStep[], deck: Deck): Remark | undefined {
  const ofKind = (kind: string): PlanStep[] => steps.filter(({ meaning }) => meaning.kind === kind);
  const [step, ...others] = [...ofKind("stub"), ...ofKind("coarse")];
  if (!step) return undefined;
  const meant = nearest(step.text, [STOP, ...[...deck.cards, ...deck.coarse].map(({ text }) => text)]);
  const advice =
    step.meaning.kind === "coarse"
      ? "It is a big card, and we play it for you until you open it. Put smaller steps under it."
      : (whyNoControl(step.text, deck) ??
        `It is not a card, so it does nothing. ${meant ? `If you meant the card ${quoted(meant)}, use those words. If not, put` : "Put"} smaller steps under it, until each one is a card.`);
  const numbers = others.slice(0, MOST_LISTED).map(({ number }) => number);
  if (others.length > MOST_LISTED) numbers.push("others");
  const rest =
    others.length > 0 && `After that, refine step${others.length > 1 ? "s" : ""} ${listed(numbers)}.`;
  return { step, message: sentences(`${named(step)} is not refined yet.`, advice, rest) };
}

/** Set for a repeat or a choice with nothing under it. */
export function emptyControl(step: PlanStep): Remark | undefined {
  if (!step.isLeaf || !isControl(step)) return undefined;
  return {
    step,
    message: sentences(`${named(step)} has no steps under it. Move in the steps that belong to it.`),
  };
}

/** Set for a card that only sets values, which no step needs. */
function unusedValue(steps: readonly PlanStep[], step: PlanStep, deck: Deck): string | undefined {
  const needed = steps.flatMap((one) => [...cardsOf(one, deck), ...questionsOf(one)]);
  const sets =
    step.meaning.kind === "card" && !step.meaning.card.code.includes("(") ? step.meaning.card.sets : [];
  if (sets.length === 0 || needed.some(({ needs }) => needs.some((name) => sets.includes(name))))
    return undefined;
  return sentences(
    `${named(step)} sets ${listed(sets.map((name) => `${deck.values[name]}`))}, which no step uses.`,
  );
}

/** Things worth knowing, which do not change the verdict. */
export function notesOn(steps: readonly PlanStep[], deck: Deck): string[] {
  return steps.flatMap((step) => {
    if (step.meaning.kind === "card" && !step.isLeaf)
      return sentences(
        `${named(step)} is a card, so it needs no smaller steps. Those under it happen after it.`,
      );
    return (
      (emptyControl(step) ?? falseControl(steps, step, deck))?.message ?? unusedValue(steps, step, deck) ?? []
    );
  });
}
