import { isRecord } from "../../../core/base/guards.ts";
import { isPlan, type Plan } from "../../../core/plans/plan.ts";
import { type Slot, slot } from "../../storage/store.ts";

/** The place of a plan's code among the drafts. */
export const PLACE = "outline";

export interface SavedPlan {
  version: 1;
  plan: Plan;
  /** The plan that the code still follows, while it cannot keep up. */
  coded?: Plan;
}

function isSavedPlan(value: unknown): value is SavedPlan {
  return (
    isRecord(value) &&
    value.version === 1 &&
    isPlan(value.plan) &&
    (value.coded === undefined || isPlan(value.coded))
  );
}

export function savedPlan(id: string): Slot<SavedPlan> {
  return slot(`outline:${id}`, isSavedPlan);
}
