import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { PackHelper } from "../../../core/exercises/pack.ts";
import { skeletonOf } from "../../../core/plans/code/follow.ts";
import type { Plan } from "../../../core/plans/plan.ts";
import { PLAN_PLACE } from "../../../core/work/table.ts";
import { AnnotatedOutliner } from "../../workbench/outliner/AnnotatedOutliner.tsx";
import { openPlanner, type PlanAndCode, type Planner } from "../../workbench/outliner/planner.ts";
import { RunBench } from "../../workbench/Scratchpad.tsx";
import { useEditing } from "../../workbench/useEditing.ts";
import { CopyToExercise, type Target } from "./CopyToExercise.tsx";
import "./planIt.css";

interface Props {
  /** The name under which the plan and its code are saved. */
  id: string;
  /** What is shown until something is saved. */
  first: Plan;
  firstCode?: string;
  helpers?: readonly PackHelper[];
  exercise?: Target;
  isLarge?: boolean;
  /** Draws controls above the plan. */
  controls?(planner: Planner, code: string): ComponentChildren;
  onDeletion?(before: PlanAndCode): void;
}

/** A learner's plan in the outliner, beside the program that follows it. */
export function PlanIt({
  id,
  first,
  firstCode,
  helpers = [],
  exercise,
  isLarge = false,
  controls,
  onDeletion,
}: Props): JSX.Element {
  const names = helpers.map(({ name }) => name);
  const starter = useMemo(() => firstCode ?? skeletonOf(first, names), [id]);
  const editing = useEditing(starter, PLAN_PLACE, id);
  const { draft, isReady } = editing;
  const planner = useMemo(() => openPlanner(id, first, draft, names, onDeletion), [draft]);

  function reset(): void {
    editing.reset();
    planner.rewriteCode();
  }

  return (
    <div class="pi" data-large={isLarge}>
      {controls?.(planner, editing.source)}
      <div class="pi-panes stack">
        <AnnotatedOutliner
          plan={isReady ? planner.plan() : first}
          planner={planner}
          helpers={names}
          isReady={isReady}
        />
        <div class="pi-code">
          <p class="pi-caption panel">
            <strong>Your plan as a program.</strong> Write under each comment. Your code stays when the plan
            changes.
          </p>
          {/* The editor measures its font once, so a change of size needs a new editor. */}
          <RunBench
            key={isLarge}
            label="The plan's code"
            editing={{ ...editing, reset }}
            helpers={helpers}
            minLines={8}
          />
          {exercise && <CopyToExercise exercise={exercise} editing={editing} />}
        </div>
      </div>
    </div>
  );
}
