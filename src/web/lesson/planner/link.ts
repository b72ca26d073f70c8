import { type LinkKind, packFragment, unpackFragment } from "../../../core/base/fragment.ts";
import { isRecord, isText } from "../../../core/base/guards.ts";
import { joinPlan } from "../../../core/plans/code/join.ts";
import { isPlan } from "../../../core/plans/plan.ts";
import { REFUSALS } from "../share/refusals.ts";

export const MAX_SHARED_BYTES = 200_000;

const PLAN_LINK: LinkKind = {
  ...REFUSALS,
  maxBytes: MAX_SHARED_BYTES,
  tooBigToMake: "This plan and its code are too big for a link.",
  tooBigToOpen: "This link holds more than a plan can, so it was not opened.",
};

/** What goes after the `#`. Throws an error for the learner if it would be too long. */
export function toFragment(code: string): string {
  return packFragment({ version: 2, code }, PLAN_LINK);
}

/** The code that holds the link's plan. Throws an error for the visitor if there is none. */
export function fromFragment(fragment: string): string {
  const shared = unpackFragment(fragment, PLAN_LINK);
  if (!isRecord(shared) || !isText(shared.code)) throw new Error(REFUSALS.damaged);
  if (shared.version === 2) return shared.code;
  if (!isPlan(shared.plan)) throw new Error(REFUSALS.damaged);
  return joinPlan(shared.code, shared.plan, []);
}
