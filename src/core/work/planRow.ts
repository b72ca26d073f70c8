import { oneOf, optional, shaped } from "../base/guards.ts";
import { isPlan, type Plan } from "../plans/plan.ts";
import type { Row } from "./table.ts";

/** The place of a plan's code among the drafts. */
export const PLAN_PLACE = "outline";

export interface SavedPlan {
  version: 1;
  plan: Plan;
  /** The earlier plan that the code still follows, while the code cannot be brought up to date. */
  coded?: Plan;
}

export const PLAN_ROW: Row<SavedPlan> = {
  key: "outline:",
  schema: shaped<SavedPlan>({ version: oneOf(1), plan: isPlan, coded: optional(isPlan) }),
  merge: "plan",
  history: `history:${PLAN_PLACE}:`,
};
