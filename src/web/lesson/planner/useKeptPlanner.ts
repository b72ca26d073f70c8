import { useMemo } from "preact/hooks";
import { type Editing, useEditing } from "../../workbench/useEditing.ts";
import { openPlanner, type Planner } from "../../workbench/workspace/planner.ts";
import { type EarlierPlan, openKeptPlans } from "./keptPlans.ts";

export interface PlannerOptions {
  /** The name under which earlier plans are kept. */
  planId: string;
  place: string;
  draftId: string;
  starter: string;
  helpers: readonly { name: string }[];
}

export interface KeptPlanner {
  editing: Editing;
  planner: Planner;
  earlier: EarlierPlan[];
  /** Swaps the draft for this code, and keeps it among the earlier plans unless it is the starter. */
  swapFor(code: string): void;
}

/** A draft and its plan, with the plans that it has taken the place of. */
export function useKeptPlanner({ planId, place, draftId, starter, helpers }: PlannerOptions): KeptPlanner {
  const names = helpers.map(({ name }) => name);
  const kept = useMemo(() => openKeptPlans(planId, names), [planId]);
  const editing = useEditing(starter, place, draftId, kept.inheritance);
  const { draft } = editing;
  const planner = useMemo(() => openPlanner(draft, names, kept.keepBeforeDeletion), [draft]);

  function swapFor(code: string): void {
    const isWork = draft.source() !== starter;
    if (isWork) kept.keep(draft.source());
    const done = code === starter ? "You are back at the start." : "The earlier plan is back.";
    const remark = isWork ? `${done} The plan and code that you had are under “Earlier plans”.` : done;
    planner.rewrite({ code, remarks: [remark] });
  }

  return { editing, planner, earlier: editing.isReady ? kept.otherThan(editing.source) : [], swapFor };
}
