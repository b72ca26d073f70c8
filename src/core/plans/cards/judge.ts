// The verdict on a card plan: its game's own checks decide, and the messages speak of steps.

import { type Report, shareOf, type TestResult } from "../../checks/report.ts";
import { LIMITS } from "../../sandbox/limits.ts";
import { programOf } from "./compile.ts";
import type { Deck } from "./deck.ts";
import { explainFailures, type Play } from "./explain/failures.ts";
import { type PlanStep, readPlan, withMeanings } from "./meaning.ts";
import { faultOfShape, faultOfSize, notesOn, unrefined } from "./shape.ts";
import { parsePlan } from "./source.ts";

export interface PlanExercise {
  id: string;
  deck: Deck;
  /** The source of a plan that passes, unless it is sealed. */
  solution?: string;
  /** Has the game's checks judge a program. */
  judge(program: string): Promise<Report>;
  play: Play;
  /** What `gameScore` gives the starter. */
  starterScore(): Promise<number>;
}

const PLAYABLE = "The plan can be played";
const REFINED = "Every step is refined into cards";

type Stop = { message: string; line?: number };

/** The steps of a plan that can be played, or else why it cannot. */
export function playableSteps(source: string, deck: Deck): PlanStep[] | Stop {
  if (source.length > LIMITS.sourceCharacters)
    return {
      message: `A plan has room for ${LIMITS.sourceCharacters.toLocaleString("en")} characters, and this one has more.`,
    };
  const written = parsePlan(source, deck.sentence);
  if (written.every(({ text }) => text === ""))
    return { message: "The plan has no steps yet. Start with step 1: what happens first?" };
  const tooLarge = faultOfSize(written);
  if (tooLarge) return tooLarge;
  const steps = withMeanings(written, deck);
  const fault = faultOfShape(steps, deck);
  return fault ? { message: fault.message, line: fault.step.line } : steps;
}

const failed = (name: string, stop: Stop): TestResult => ({ name, passed: false, weight: 1, ...stop });
const isCoarse = ({ meaning }: PlanStep): boolean => meaning.kind === "coarse";

/** The share of the game's tests that a plan passes by itself. While a coarse card plays for it, that is none. */
export async function gameScore(
  source: string,
  { deck, judge }: Pick<PlanExercise, "deck" | "judge">,
): Promise<number> {
  const steps = playableSteps(source, deck);
  return Array.isArray(steps) && !steps.some(isCoarse) ? (await judge(programOf(steps, deck))).score : 0;
}

export async function judgePlan(exercise: PlanExercise, source: string): Promise<Report> {
  const { id, deck, solution } = exercise;
  const refusal = (test: TestResult): Report => ({
    exercise: id,
    verdict: "fail",
    score: 0,
    tests: [test],
    notes: [],
  });
  const steps = playableSteps(source, deck);
  if (!Array.isArray(steps)) return refusal(failed(PLAYABLE, steps));
  const rough = unrefined(steps, deck);
  const refining = rough && failed(REFINED, { message: rough.message, line: rough.step.line });
  if (refining && !steps.some((step) => isCoarse(step) || step.meaning.kind === "card"))
    return refusal(refining);

  const game = await exercise.judge(programOf(steps, deck));
  const notes = notesOn(steps, deck);
  if (game.verdict === "pass" && !refining) return { ...game, notes };

  const model = solution === undefined ? undefined : readPlan(solution, deck);
  const tests = await explainFailures(game.tests, { steps, deck, model }, exercise.play);
  // A stub may be why the game goes wrong, so it comes first. A coarse card never is.
  if (refining) tests.splice(isCoarse(rough.step) ? tests.length : 0, 0, refining);
  if (refining && game.verdict === "pass") notes.unshift("The game works so far.");

  const share = steps.some(isCoarse) ? 0 : shareOf(tests);
  // A plan to repair starts with much of its game working, and that earns nothing.
  const given = share > 0 ? await exercise.starterScore() : 0;
  if (given > 0)
    notes.push(
      "The starting plan passes some of these tests already, so only what you add to that earns marks.",
    );
  const score = share > given ? (share - given) / (1 - given) : 0;
  return { ...game, verdict: "fail", score, tests, notes };
}
