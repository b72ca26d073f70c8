// A game's checks speak of programs. Here each of their failures is told again, in terms of the plan's steps.

import type { Replay, TestResult } from "../../../checks/report.ts";
import type { Transcript } from "../../../sandbox/types.ts";
import { ancestorsOf } from "../../steps.ts";
import { programOf } from "../compile.ts";
import type { PlanStep } from "../meaning.ts";
import type { RuntimeOptions } from "../runtime.ts";
import { falseControl } from "../shape.ts";
import { readTrace } from "../trace.ts";
import { briefly, sentences } from "../wording.ts";
import { drawsOf, findDifference } from "./difference.ts";
import { explainComplaint, type Plans } from "./fallback.ts";
import type { Game } from "./game.ts";
import { explainHalt } from "./halt.ts";
import { explainDifference } from "./remark.ts";

export type Play = (program: string, replay: Replay) => Promise<Transcript>;

const MOST_ENTRIES_SHOWN = 80;

async function explainFailure(
  test: TestResult,
  plans: Plans,
  run: Play,
  suspect?: PlanStep,
): Promise<TestResult> {
  const { steps, deck, model } = plans;
  const { name, weight, replay, message: complaint } = test;
  async function play(
    plan: readonly PlanStep[],
    game: Replay,
    draws?: RuntimeOptions["draws"],
  ): Promise<Game> {
    const { entries } = await run(programOf(plan, deck, { isTraced: true, draws }), game);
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
  remark ??= explainComplaint(complaint, plans, suspect ?? steps[game?.events.at(-1)?.step ?? -1]);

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
    message: briefly(sentences(remark.message, meant?.message), steps),
    line: (meant ?? remark).step.line,
    ...(shown?.length && { dialogue: shown.slice(-MOST_ENTRIES_SHOWN) }),
    ...(replay && { replay: { ...replay, answers: replay.answers.slice(0, answered) } }),
  };
}

export async function explainFailures(
  tests: readonly TestResult[],
  plans: Plans,
  run: Play,
): Promise<TestResult[]> {
  const explained: TestResult[] = [];
  for (const test of tests) {
    const suspect = plans.steps.find(({ line }) => explained.some((earlier) => earlier.line === line));
    explained.push(test.passed ? test : await explainFailure(test, plans, run, suspect));
  }
  return explained;
}
