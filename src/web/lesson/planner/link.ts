import { type LinkKind, packFragment, unpackFragment } from "../../../core/base/fragment.ts";
import { isRecord, isText } from "../../../core/base/guards.ts";
import { isPlan, namesOf, type Plan } from "../../../core/plans/plan.ts";
import { REFUSALS } from "../share/refusals.ts";

export const MAX_SHARED_BYTES = 200_000;

const PLAN_LINK: LinkKind = {
  ...REFUSALS,
  maxBytes: MAX_SHARED_BYTES,
  tooBigToMake: "This plan and its code are too big for a link.",
  tooBigToOpen: "This link holds more than a plan can, so it was not opened.",
};

export interface Shared {
  plan: Plan;
  code: string;
}

/** What goes after the `#`. Throws an error for the learner if it would be too long. */
export function toFragment(shared: Shared): string {
  return packFragment(shared, PLAN_LINK);
}

/** Throws an error for the visitor if the link holds no plan. */
export function fromFragment(fragment: string): Shared {
  const shared = unpackFragment(fragment, PLAN_LINK);
  if (!isRecord(shared) || !isPlan(shared.plan) || !isText(shared.code)) throw new Error(REFUSALS.damaged);
  const names = namesOf(shared.plan);
  if (new Set(names).size < names.length) throw new Error(REFUSALS.damaged);
  return { plan: shared.plan, code: shared.code };
}
