import type { Step } from "../../../core/plans/steps.ts";
import { type Slot, slot } from "../../storage/store.ts";
import { isPlaced } from "../activity/placed.ts";
import { isNumber, shaped } from "../activity/saved.ts";

const STAGES = ["hints", "puzzle", "solution"] as const;
type Stage = (typeof STAGES)[number];

/** How far up the ladder a learner is. The stage is apart from the count, so losing a hint gives nothing away. */
export interface Climb {
  hints: number;
  stage: Stage;
  placed: Step[];
}

export const FIRST_RUNG: Climb = { hints: 1, stage: "hints", placed: [] };

const isStage = (value: unknown): value is Stage => STAGES.some((stage) => stage === value);
const isClimb = shaped<Climb>({ hints: isNumber, stage: isStage, placed: isPlaced });

export function climbOf(place: string, exercise: string): Slot<Climb> {
  return slot(`hints:${place}:${exercise}`, isClimb);
}
