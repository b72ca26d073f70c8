// Why a plan could not go on: it needed a value that was not set, or it would never have ended.

import { defined } from "../../../base/defined.ts";
import { listed } from "../../../base/words.ts";
import { ancestorsOf, branchOf } from "../../steps.ts";
import { cardsOf, hasQuestion, isRepeat, type PlanStep, stopsOf } from "../meaning.ts";
import { emptyControl } from "../shape.ts";
import { asks } from "../trace.ts";
import { named, type Remark, sentences, story } from "../wording.ts";
import { answerText, type Game, lastAnswerText, stepOf, whySkipped } from "./game.ts";

function unset(game: Game, value: string): Remark {
  const { steps, deck, events } = game;
  const step = stepOf(game, defined(events.at(-1), "the step that halted"));
  const words = deck.values[value];
  const happened = `${lastAnswerText(events)}${named(step)} needed ${words}, but no step had set ${words} yet.`;
  const setters = steps.filter(
    (one) => one !== step && cardsOf(one, deck).some(({ sets }) => sets.includes(value)),
  );
  const earlier = setters.findLast(({ line }) => line < step.line);
  const skipped = earlier && whySkipped(game, earlier, events)?.message;
  const [later] = setters;
  if (!later) return { step, message: story(happened, "Add a step that sets it, before this one.") };
  const cause = skipped || `${named(later)} sets it, but that comes ${earlier ? "too late" : "later"}.`;
  return { step, message: story(happened, cause) };
}

function endless(game: Game): Remark {
  const { steps, deck, events } = game;
  const recent = events.slice(events.findLastIndex(asks) + 1);
  // The later half of the steps is the cycle, without what led up to it.
  const cycle = recent.slice(recent.length / 2);
  const holdsCycle = (step: PlanStep): boolean =>
    cycle.every((event) => branchOf(steps, step).includes(stepOf(game, event)));
  const last = stepOf(game, defined(events.at(-1), "the step that halted"));
  const step = [last, ...ancestorsOf(steps, last)].find((one) => isRepeat(one) && holdsCycle(one)) ?? last;
  const happened = `${lastAnswerText(events)}${named(step)} went around again and again without asking the player anything, so we stopped it.`;
  const inside = branchOf(steps, step);
  const stub = inside.find(({ meaning }) => meaning.kind === "stub");
  const [stop] = stopsOf(steps, step);
  const question = cycle.findLast((event) => stepOf(game, event) === step);
  const unchanged =
    question?.read.filter((name) => !cycle.some(({ changed }) => changed.includes(name))) ?? [];

  function cause(): string | undefined {
    if (stub) return `${named(stub)} is not refined yet, so it cannot help to end the repeat.`;
    if (stop) return whySkipped(game, stop, cycle)?.message;
    if (!question || !hasQuestion(step)) return "It has no question, and no “Stop repeating” of its own.";
    const stuck =
      unchanged.length > 0 &&
      `Nothing that happened inside it changed ${listed(
        unchanged.map((name) => `${deck.values[name]}`),
        "or",
      )}.`;
    return sentences(`Every time, ${answerText(game, question)}.`, stuck);
  }
  return { step, message: story(happened, emptyControl(step)?.message ?? cause()) };
}

/** Undefined for a game that has not halted. */
export function explainHalt(game: Game): Remark | undefined {
  const { halt } = game;
  return halt && (halt.kind === "unset" ? unset(game, halt.value) : endless(game));
}
