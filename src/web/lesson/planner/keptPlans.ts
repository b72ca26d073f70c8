/** Plans that were replaced. Each is saved as any plan and its code are, under an id that extends the plan's own. */
import { quickHash } from "../../../core/base/hash.ts";
import { PLAN_ROW, type SavedPlan } from "../../../core/work/planRow.ts";
import { keyOf, PLAN_PLACE, ROWS } from "../../../core/work/table.ts";
import { savedKeys, slot } from "../../storage/store.ts";

/** Deletions take turns in this many records. A plan that was replaced whole is never dropped. */
export const KEPT_DELETIONS = 20;

export interface PlanAndCode {
  saved: SavedPlan;
  code: string;
}

export interface EarlierPlan extends PlanAndCode {
  id: string;
  at: number;
  isBeforeDeletion: boolean;
}

const prefixOf = (id: string): string => `${id}:earlier:`;
const DELETION = "deletion-";

export const fingerprintOf = ({ saved, code }: PlanAndCode): string =>
  quickHash(JSON.stringify([saved.plan, code]));

/** Newest first. */
export function earlierPlans(planId: string): EarlierPlan[] {
  const keys = savedKeys().filter((key) => key.startsWith(keyOf(PLAN_ROW, prefixOf(planId))));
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

export function keepReplaced(planId: string, plan: PlanAndCode): void {
  save(prefixOf(planId) + fingerprintOf(plan), plan);
}

export function keepBeforeDeletion(planId: string, plan: PlanAndCode): void {
  const kept = earlierPlans(planId).filter(({ isBeforeDeletion }) => isBeforeDeletion);
  save(kept[KEPT_DELETIONS - 1]?.id ?? prefixOf(planId) + DELETION + kept.length, plan);
}
