import { oneOf, optional, shaped } from "../base/guards.ts";
import { isPlan, type Plan } from "../plans/plan.ts";
import { ROWS, type Row } from "./table.ts";

export interface SavedPlan {
  version: 1;
  plan: Plan;
  /** The earlier plan that the code still follows, while the code cannot be brought up to date. */
  coded?: Plan;
}

export const PLAN_ROW: Row<SavedPlan> = {
  ...ROWS.plan,
  schema: shaped<SavedPlan>({ version: oneOf(1), plan: isPlan, coded: optional(isPlan) }),
};
