import { isText } from "../../../core/base/guards.ts";
import { DEEPEST } from "../../../core/lessons/activities/order/lines.ts";
import type { Step } from "../../../core/plans/steps.ts";
import { type Guard, listOf, shaped } from "./saved.ts";

const isDepth = (value: unknown): value is number =>
  typeof value === "number" && value >= 0 && value <= DEEPEST;

/** Whether a saved value is an arrangement of lines. */
export const isPlaced: Guard<Step[]> = listOf(shaped<Step>({ text: isText, depth: isDepth }));
