import { z } from "zod";
import { type Goal, judgeFor } from "../../core/lessons/activities/order/judges.ts";
import {
  DEEPEST,
  indentedByBrackets,
  linesIn,
  type PlacedLine,
} from "../../core/lessons/activities/order/lines.ts";
import { stepsIn } from "../../core/lessons/activities/order/plan.ts";
import { shuffled } from "../../core/lessons/activities/order/shuffle.ts";
import { helpersOf, packNamed } from "../../core/lessons/references.ts";
import type { Puzzle } from "../../web/lesson/activities/Order.tsx";
import { allPacks } from "../lib/packs.ts";
import { buildEngine, certainOutput, onlyFence, readAttributes, type Written } from "./authoring.ts";

const ATTRIBUTES = {
  fences: z.string().optional(),
  steps: z.string().optional(),
  exercise: z.string().optional(),
  distractors: z.array(z.string().trim().min(1)).default([]),
};

interface Solved {
  goal: Goal;
  solution: PlacedLine[];
}

function readPlan(steps: string, place: string): Solved {
  const solution = stepsIn(steps);
  const askew = solution.find(
    ({ depth }, index) =>
      !Number.isInteger(depth) || depth > Math.min(DEEPEST, (solution[index - 1]?.depth ?? -1) + 1),
  );
  if (askew) throw new Error(`${place}: indent a plan by two spaces a level. "${askew.text}" is not.`);
  return { goal: { kind: "plan", steps }, solution };
}

async function readCode(fences: string | undefined, id: string | undefined, place: string): Promise<Solved> {
  const packs = await allPacks();
  const fence = onlyFence(fences, place);
  const solution = indentedByBrackets(linesIn(fence.source));
  if (id !== undefined) return { goal: { kind: "exercise", id: packNamed(packs, id, place).id }, solution };
  const helpers = helpersOf(fence, packs).map(({ name, program }) => ({ name, program }));
  return {
    goal: { kind: "output", output: await certainOutput(fence), answers: fence.answers, helpers },
    solution,
  };
}

export async function prepareOrder(written: Written): Promise<Puzzle> {
  const { place, fences, steps, exercise, distractors } = readAttributes(written, ATTRIBUTES);
  if (steps !== undefined && (fences ?? exercise) !== undefined) {
    throw new Error(`${place}: an Order with a text fence takes no ts fence and no exercise.`);
  }
  const { goal, solution } =
    steps === undefined ? await readCode(fences, exercise, place) : readPlan(steps, place);
  const judge = judgeFor(goal, buildEngine);
  const own = await judge(solution);
  if (!own.passed) throw new Error(`${place}: this Order fails in its own order. ${own.message}`);
  const lines = await shuffled(solution, distractors, judge);
  if (!lines) throw new Error(`${place}: these lines pass in any order, so there is nothing to work out.`);
  return { lines, hasDistractors: distractors.length > 0, goal };
}
