import { z } from "zod";
import { DEEPEST } from "../../core/lessons/activities/order/depth.ts";
import { orderedSteps } from "../../core/lessons/activities/order/judgePlan.ts";
import { type Goal, judgeFor } from "../../core/lessons/activities/order/judges.ts";
import { indentedByBrackets } from "../../core/lessons/activities/order/lines.ts";
import { shuffled } from "../../core/lessons/activities/order/shuffle.ts";
import { helpersOf, packNamed } from "../../core/lessons/references.ts";
import type { Step } from "../../core/plans/steps.ts";
import { firstMisindented } from "../../core/plans/steps.ts";
import { parseSteps } from "../../core/plans/text.ts";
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
  solution: Step[];
}

function readPlan(steps: string, location: string): Solved {
  const solution = orderedSteps(steps);
  const askew = firstMisindented(solution, DEEPEST + 1);
  if (askew) throw new Error(`${location}: indent a plan by two spaces a level. "${askew.text}" is not.`);
  return { goal: { kind: "plan", steps }, solution };
}

async function readCode(
  fences: string | undefined,
  id: string | undefined,
  location: string,
): Promise<Solved> {
  const packs = await allPacks();
  const fence = onlyFence(fences, location);
  const solution = indentedByBrackets(parseSteps(fence.source));
  if (id !== undefined)
    return { goal: { kind: "exercise", id: packNamed(packs, id, location).id }, solution };
  const helpers = helpersOf(fence, packs).map(({ name, program }) => ({ name, program }));
  return {
    goal: { kind: "output", output: await certainOutput(fence), answers: fence.answers, helpers },
    solution,
  };
}

export async function prepareOrder(written: Written): Promise<Puzzle> {
  const { location, fences, steps, exercise, distractors } = readAttributes(written, ATTRIBUTES);
  if (steps !== undefined && (fences ?? exercise) !== undefined) {
    throw new Error(`${location}: an Order with a text fence takes no ts fence and no exercise.`);
  }
  const { goal, solution } =
    steps === undefined ? await readCode(fences, exercise, location) : readPlan(steps, location);
  const judge = judgeFor(goal, buildEngine);
  const asWritten = await judge(solution);
  if (!asWritten.passed)
    throw new Error(`${location}: this Order fails in its own order. ${asWritten.message}`);
  const lines = await shuffled(solution, distractors, judge);
  if (!lines) throw new Error(`${location}: these lines pass in any order, so there is nothing to work out.`);
  return { lines, hasDistractors: distractors.length > 0, goal };
}
