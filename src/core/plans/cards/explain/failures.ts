// A game's checks speak of programs. Here each of their failures is told again, in terms of the plan's steps.

import type { Replay, TestResult } from "../../../checks/report.ts";
import type { Entry, Transcript } from "../../../sandbox/types.ts";
import { ancestorsOf } from "../../steps.ts";
import { programOf } from "../compile.ts";
import type { PlanStep } from "../meaning.ts";
import type { RuntimeOptions } from "../runtime.ts";
import { falseControl } from "../shape.ts";
import { asks, readTrace } from "../trace.ts";
import { briefly, type Remark, sentences } from "../wording.ts";
import { drawsOf, findDifference } from "./difference.ts";
import { explainComplaint, explainLastTurn, type Plans } from "./fallback.ts";
import type { Game } from "./game.ts";
import { explainHalt } from "./halt.ts";
import { explainDifference } from "./remark.ts";

export type Play = (program: string, replay: Replay) => Promise<Transcript>;

const MOST_ENTRIES_SHOWN = 80;

/** A remark, and the game that shows it. */
interface Story extends Remark {
  entries?: Entry[];
  replay?: Replay;
}

/** Plays a failed test's game again, beside the model. Undefined if nothing is seen to go wrong in it. */
async function storyOf(
  { replay, message }: TestResult,
  { steps, deck, model }: Plans,
  run: Play,
): Promise<Story | undefined> {
  if (!replay) return undefined;
  const play = async (plan: readonly PlanStep[], draws?: RuntimeOptions["draws"]): Promise<Game> => {
    const { entries } = await run(programOf(plan, deck, { isTraced: true, draws }), replay);
    return { ...readTrace(entries, plan), steps: plan, deck };
  };
  const game = await play(steps);
  const plain = explainHalt(game) ?? (model ? undefined : explainLastTurn(message, game));
  if (plain) return { ...plain, entries: game.entries, replay };
  const modelGame = model && (await play(model, drawsOf(game)));
  const difference = modelGame && findDifference(game, modelGame, message);
  if (!difference) return undefined;
  // Up to the end of the turn that went wrong. The answer after it matters only if it should have been refused.
  const { turns, own, model: due } = difference;
  const shown = game.entries.slice(0, turns.own.at(-1)?.shown);
  const isSpare =
    shown.at(-1)?.kind === "answer" && turns.own.some(asks) && !(own && asks(own) && own.card === due?.card);
  const entries = isSpare ? shown.slice(0, -1) : shown;
  const answers = entries.filter(({ kind }) => kind === "answer").map(({ text }) => text);
  return { ...explainDifference(game, modelGame, difference), entries, replay: { ...replay, answers } };
}

function retold(
  test: TestResult,
  { step, message, entries = [], replay }: Story,
  { steps, deck }: Plans,
): TestResult {
  // Steps under a name that only reads like a repeat or a choice seldom do what was meant.
  const meant = ancestorsOf(steps, step)
    .map((outer) => falseControl(steps, outer, deck))
    .find(Boolean);
  return {
    name: test.name,
    weight: test.weight,
    passed: false,
    ...(test.share && { share: test.share }),
    ...(test.private && { private: true }),
    message: briefly(sentences(message, meant?.message), steps),
    line: (meant?.step ?? step).line,
    ...(entries.length > 0 && { dialogue: entries.slice(-MOST_ENTRIES_SHOWN) }),
    ...(replay && { replay }),
  };
}

export async function explainFailures(
  tests: readonly TestResult[],
  plans: Plans,
  run: Play,
): Promise<TestResult[]> {
  const stories = new Map<TestResult, Story | undefined>();
  for (const test of tests)
    if (!test.passed && !test.byLuck) stories.set(test, await storyOf(test, plans, run));
  // One fault can mislead a check about another rule, so what was seen in any game comes before what a check supposes.
  const seen = tests.map((test) => !test.private && stories.get(test)).find(Boolean);
  return tests.map((test) => {
    if (test.passed || test.byLuck) return test;
    const borrowed = seen && { ...seen, message: `Fix this first. ${seen.message}` };
    const own = { ...explainComplaint(test.message, plans), entries: test.dialogue, replay: test.replay };
    return retold(test, stories.get(test) ?? (borrowed || own), plans);
  });
}
