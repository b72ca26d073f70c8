import type { ComponentChildren, JSX } from "preact";
import type { PackHelper } from "../../../core/exercises/pack.ts";
import { skeletonOf } from "../../../core/plans/code/follow.ts";
import { PLAN_PLACE } from "../../../core/work/table.ts";
import { RunBench } from "../../workbench/Scratchpad.tsx";
import { PlanView } from "../../workbench/workspace/PlanView.tsx";
import { EarlierPlans } from "./EarlierPlans.tsx";
import { type KeptPlanner, useKeptPlanner } from "./useKeptPlanner.ts";
import "./planIt.css";

interface Props {
  /** The name under which the draft is saved. */
  id: string;
  starter: string;
  helpers?: readonly PackHelper[];
  isLarge?: boolean;
  /** Draws controls above the plan. */
  controls?(kept: KeptPlanner): ComponentChildren;
}

/** A workspace with no task: a plan and its code, to run but not to check. */
export function PlanIt({ id, starter, helpers = [], isLarge = false, controls }: Props): JSX.Element {
  const kept = useKeptPlanner({ planId: id, place: PLAN_PLACE, draftId: id, starter, helpers });
  const { editing, planner } = kept;

  /** The plan is all that there is to start from, so Reset leaves it. */
  function reset(): void {
    const names = helpers.map(({ name }) => name);
    editing.reset(skeletonOf(planner.plan(), names));
  }

  return (
    <div class="pi" data-large={isLarge}>
      {controls?.(kept)}
      <EarlierPlans plans={kept.earlier} onBack={kept.swapFor} />
      {/* The editor measures its font once, so a change of size needs a new editor. */}
      <RunBench
        key={isLarge}
        label="The plan and its code"
        editing={{ ...editing, reset }}
        helpers={helpers}
        minLines={8}
        plan={() => (
          <PlanView editing={editing} helpers={helpers} loadHelpers={async () => helpers} planner={planner} />
        )}
        startsOnPlan
      />
    </div>
  );
}
