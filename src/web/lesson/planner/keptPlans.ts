/** Plans that were replaced, and plans of version 1. Each is saved under an id that extends its workspace's own. */
import { skeletonOf } from "../../../core/plans/code/follow.ts";
import { joinPlan } from "../../../core/plans/code/join.ts";
import { fingerprintOf } from "../../../core/work/ledger.ts";
import { PLAN_ROW } from "../../../core/work/planRow.ts";
import { keyOf, OUTLINE_PLACE, PLAN_PLACE, ROWS } from "../../../core/work/table.ts";
import type { Inheritance } from "../../storage/draft.ts";
import { versionsOf } from "../../storage/history.ts";
import { keysUnder } from "../../storage/keysUnder.ts";
import { slot } from "../../storage/store.ts";

/** Deletions take turns in this many records. A plan that was replaced whole is never dropped. */
export const KEPT_DELETIONS = 20;
const DELETION = "deletion-";

export interface EarlierPlan {
  id: string;
  code: string;
  at?: number;
  isBeforeDeletion: boolean;
}

export interface KeptPlans {
  /** The plan of version 1 with this id, which a draft starts from. It is only ever read. */
  inheritance: Inheritance;
  /** Those that differ from the present code, each once, newest first. */
  otherThan(code: string): EarlierPlan[];
  keep(code: string): void;
  keepBeforeDeletion(code: string): void;
}

export function openKeptPlans(planId: string, helpers: readonly string[]): KeptPlans {
  const prefix = `${planId}:earlier:`;
  /** By what was stored. The list is read at every key. */
  const joined = new Map<string, string | undefined>();

  function outlineCode(id: string): string | undefined {
    const [saved, code] = [slot(PLAN_ROW, id).get(), slot(ROWS.draft, OUTLINE_PLACE, id).get()?.source];
    if (!saved) return code;
    const stored = JSON.stringify([saved, code]);
    if (!joined.has(stored)) {
      const { plan, coded } = saved;
      joined.set(
        stored,
        code === undefined ? skeletonOf(plan, helpers) : joinPlan(code, plan, helpers, coded),
      );
    }
    return joined.get(stored);
  }

  function listed(place: string, id: string): EarlierPlan[] {
    const draft = slot(ROWS.draft, place, id).get();
    const code = place === OUTLINE_PLACE ? outlineCode(id) : draft?.source;
    const isBeforeDeletion = id.startsWith(prefix + DELETION);
    return code === undefined ? [] : [{ id, code, at: draft?.at, isBeforeDeletion }];
  }

  function keptIn(place: string): EarlierPlan[] {
    const start = keyOf(ROWS.draft, place, "");
    return keysUnder(start + prefix).flatMap((key) => listed(place, key.slice(start.length)));
  }

  const newestFirst = (one: EarlierPlan, other: EarlierPlan): number => (other.at ?? 0) - (one.at ?? 0);
  const save = (id: string, source: string): void =>
    slot(ROWS.draft, PLAN_PLACE, id).set({ source, at: Date.now(), writer: id });

  return {
    inheritance: {
      source: () => outlineCode(planId),
      versions: () => versionsOf(`${OUTLINE_PLACE}:${planId}`),
    },
    otherThan(code: string): EarlierPlan[] {
      const all = [...keptIn(PLAN_PLACE), ...keptIn(OUTLINE_PLACE), ...listed(OUTLINE_PLACE, planId)];
      const plans = new Map(all.sort(newestFirst).map((plan) => [plan.code, plan]));
      plans.delete(code);
      return [...plans.values()];
    },
    keep: (code) => save(prefix + fingerprintOf(code), code),
    keepBeforeDeletion(code: string): void {
      const kept = keptIn(PLAN_PLACE)
        .filter(({ isBeforeDeletion }) => isBeforeDeletion)
        .sort(newestFirst);
      save(kept[KEPT_DELETIONS - 1]?.id ?? prefix + DELETION + kept.length, code);
    },
  };
}
