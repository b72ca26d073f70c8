/** Plans that were replaced. Each is saved as any plan and its code are, under an id that extends the plan's own. */
import { fingerprintOf } from "../../../core/work/ledger.ts";
import { PLAN_ROW } from "../../../core/work/planRow.ts";
import { keyOf, PLAN_PLACE, ROWS } from "../../../core/work/table.ts";
import { keysUnder } from "../../storage/keysUnder.ts";
import { slot } from "../../storage/store.ts";
import type { PlanAndCode, Planner } from "../../workbench/outliner/planner.ts";

/** Deletions take turns in this many records. A plan that was replaced whole is never dropped. */
export const KEPT_DELETIONS = 20;

export interface EarlierPlan extends PlanAndCode {
  id: string;
  at: number;
  isBeforeDeletion: boolean;
}

const prefixOf = (id: string): string => `${id}:earlier:`;
const DELETION = "deletion-";

const contentOf = ({ saved, code }: PlanAndCode): string => fingerprintOf([saved.plan, code]);

/** Newest first. */
function keptPlans(planId: string): EarlierPlan[] {
  const keys = keysUnder(keyOf(PLAN_ROW, prefixOf(planId)));
  const plans = keys.flatMap((key) => {
    const id = key.slice(PLAN_ROW.key.length);
    const [saved, draft] = [slot(PLAN_ROW, id).get(), slot(ROWS.draft, PLAN_PLACE, id).get()];
    const isBeforeDeletion = id.startsWith(prefixOf(planId) + DELETION);
    return saved && draft ? { id, saved, code: draft.source, at: draft.at, isBeforeDeletion } : [];
  });
  return plans.sort((one, other) => other.at - one.at);
}

function save(id: string, { saved, code }: PlanAndCode): void {
  slot(ROWS.draft, PLAN_PLACE, id).set({ source: code, at: Date.now(), writer: id });
  slot(PLAN_ROW, id).set(saved);
}

/** The plans that differ from the present one, each once. */
export function earlierPlans(planId: string, planner: Planner): EarlierPlan[] {
  const plans = new Map(keptPlans(planId).map((plan) => [contentOf(plan), plan]));
  plans.delete(contentOf(planner.now()));
  return [...plans.values()];
}

/** Swaps the plan for `next`, and keeps it unless it is just as it was at the `start`. */
export function replacePlan(planId: string, planner: Planner, start: PlanAndCode, next: PlanAndCode): void {
  const fingerprint = contentOf(planner.now());
  const isWork = fingerprint !== contentOf(start);
  if (isWork) save(prefixOf(planId) + fingerprint, planner.now());
  const remark = next === start ? "You are back at the start." : "The earlier plan is back.";
  planner.replace(
    next,
    isWork ? `${remark} The plan and code that you had are under “Earlier plans”.` : remark,
  );
}

export function keepBeforeDeletion(planId: string, plan: PlanAndCode): void {
  const kept = keptPlans(planId).filter(({ isBeforeDeletion }) => isBeforeDeletion);
  save(kept[KEPT_DELETIONS - 1]?.id ?? prefixOf(planId) + DELETION + kept.length, plan);
}
