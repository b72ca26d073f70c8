// A game's checks speak of programs. Here each of their failures is told again, in terms of the plan's steps.

import { defined } from "../../../base/defined.ts";
import type { Replay, TestResult } from "../../../checks/report.ts";
import type { Transcript } from "../../../sandbox/types.ts";
import { ancestorsOf } from "../../steps.ts";
import { programOf } from "../compile.ts";
import type { Deck } from "../deck.ts";
import { cardsOf, type PlanStep } from "../meaning.ts";
import type { RuntimeOptions } from "../runtime.ts";
import { falseControl } from "../shape.ts";
import { readTrace } from "../trace.ts";
import { named, type Remark, sentences } from "../wording.ts";
import { drawsOf, findDifference } from "./difference.ts";
import { type Game, isRepeat, repeatAround } from "./game.ts";
import { explainHalt } from "./halt.ts";
import { explainDifference } from "./remark.ts";

export interface Plans {
  steps: readonly PlanStep[];
  deck: Deck;
  /** The steps of a plan that passes. */
  model?: readonly PlanStep[];
  play(program: string, replay: Replay): Promise<Transcript>;
}

/** A sentence of a check's message that a learner with no code could not follow. */
const ABOUT_CODE =
  /\b(?:loops?|functions?|variables?|calls?|prompt|returns?|arrays?|strings?|lines?|code|errors?|check that)\b|[<>=(){}`]/i;
const CAMEL_CASE = /\b[a-z]+[A-Z]/;
const QUOTATION_OR_END = /"[^"]*"|[.!?](?=\s|$)/g;
const MOST_ENTRIES_SHOWN = 80;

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

/** With no one game to go by: the first card that stands in another kind of place than it does in the model. */
function oddCard({ steps, deck, model = [] }: Plans): Remark | undefined {
  const depthIn = (plan: readonly PlanStep[], step: PlanStep): number =>
    ancestorsOf(plan, step).filter(isRepeat).length;
  const depthsIn = (plan: readonly PlanStep[], text: string): number[] =>
    plan
      .filter((step) => cardsOf(step, deck).some((card) => card.text === text))
      .map((step) => depthIn(plan, step));
  for (const step of model.length > 0 ? steps : []) {
    if (step.meaning.kind !== "card" || step.meaning.card.isOptional) continue;
    const [own, due] = [steps, model].map((plan) =>
      Math.max(...depthsIn(plan, step.meaning.kind === "card" ? step.meaning.card.text : "")),
    );
    if (own === due || own !== depthIn(steps, step)) continue;
    const repeat = repeatAround(steps, step);
    const place = repeat
      ? `happens each time around ${named(repeat)}`
      : "is not inside a repeat, so it happens only once";
    const question =
      due === Number.NEGATIVE_INFINITY
        ? "Do the rules ask for that?"
        : "Is that how often the rules need it?";
    return { step, message: sentences(`${named(step)} ${place}.`, question) };
  }
  return undefined;
}

async function explainFailure(test: TestResult, plans: Plans): Promise<TestResult> {
  const { steps, deck, model } = plans;
  const { name, weight, replay, message: complaint } = test;
  async function play(
    plan: readonly PlanStep[],
    game: Replay,
    draws?: RuntimeOptions["draws"],
  ): Promise<Game> {
    const { entries } = await plans.play(programOf(plan, deck, { isTraced: true, draws }), game);
    return { ...readTrace(entries, plan), steps: plan, deck };
  }

  const game = replay && (await play(steps, replay));
  let remark = game && explainHalt(game);
  let shown = game?.entries;
  if (!remark && replay && game && model) {
    const modelGame = await play(model, replay, drawsOf(game));
    const difference = findDifference(game, modelGame, complaint);
    remark = difference && explainDifference(game, modelGame, difference);
    shown = game.entries.slice(0, difference?.turns.own.at(-1)?.shown);
  }
  if (!remark) {
    const odd = oddCard(plans);
    const step = odd?.step ?? steps[game?.events.at(-1)?.step ?? 0] ?? defined(steps[0], "a step");
    const advice =
      odd?.message ??
      (game
        ? `The plan had got as far as ${named(step)}.`
        : `Step through a game from ${named(step)}, and watch what it remembers.`);
    remark = { step, message: sentences(withoutCode(complaint), advice) };
  }

  // Steps under a name that only reads like a repeat or a choice seldom do what was meant.
  const meant = ancestorsOf(steps, remark.step)
    .map((step) => falseControl(steps, step, deck))
    .find(Boolean);
  const answered = shown?.filter(({ kind }) => kind === "answer").length;
  return {
    name,
    weight,
    passed: false,
    ...(test.private && { private: true }),
    message: sentences(remark.message, meant?.message),
    line: (meant ?? remark).step.line,
    ...(shown?.length && { dialogue: shown.slice(-MOST_ENTRIES_SHOWN) }),
    ...(replay && { replay: { ...replay, answers: replay.answers.slice(0, answered) } }),
  };
}

export async function explainFailures(tests: readonly TestResult[], plans: Plans): Promise<TestResult[]> {
  const explained: TestResult[] = [];
  for (const test of tests) explained.push(test.passed ? test : await explainFailure(test, plans));
  return explained;
}
