import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { skeletonOf } from "../../../core/plans/code/follow.ts";
import { newPlan } from "../../../core/plans/plan.ts";
import { Button } from "../../ui/Button.tsx";
import { useHydrated } from "../../ui/useHydrated.ts";
import type { PlanAndCode, Planner } from "../../workbench/outliner/planner.ts";
import { Share } from "../share/Share.tsx";
import { useSharedLink } from "../share/useSharedLink.ts";
import { EarlierPlans } from "./EarlierPlans.tsx";
import { earlierPlans, keepBeforeDeletion, replacePlan } from "./keptPlans.ts";
import { fromFragment, toFragment } from "./link.ts";
import { PlanIt } from "./PlanIt.tsx";

/** `PlanIt` on a page of its own, for one person or for a projector. */
export function PlanPage(): JSX.Element {
  const { id = "own", shared, problem } = useSharedLink(fromFragment);
  const [isLarge, setLarge] = useState(false);
  const [showsCode, setShowsCode] = useState(true);
  const isReady = useHydrated();
  const first = shared?.plan ?? newPlan("");
  const start: PlanAndCode = {
    saved: { version: 1, plan: first },
    code: shared?.code ?? skeletonOf(first, []),
  };

  const controls = (planner: Planner, code: string): JSX.Element => (
    <>
      <fieldset class="pi-controls cluster" disabled={!isReady}>
        <label>
          <input type="checkbox" checked={isLarge} onChange={() => setLarge(!isLarge)} /> Large type
        </label>
        <label>
          <input type="checkbox" checked={showsCode} onChange={() => setShowsCode(!showsCode)} /> Show the
          code
        </label>
        <Button isQuiet onClick={() => replacePlan(id, planner, start, start)}>
          {shared ? "Back to the link's plan" : "New plan"}
        </Button>
        <Share noun="plan" toFragment={toFragment} shared={{ plan: planner.plan(), code }} />
      </fieldset>
      {isReady && (
        <EarlierPlans
          plans={earlierPlans(id, planner)}
          onBack={(earlier) => replacePlan(id, planner, start, earlier)}
        />
      )}
    </>
  );

  return (
    <div class="pi-page" data-code={showsCode}>
      {problem && (
        <p class="share-banner" role="alert">
          {problem} Below is your own plan.
        </p>
      )}
      {shared && (
        <p class="share-banner">
          This is your copy of a shared plan. Open the same link to find your changes again.{" "}
          <a href={location.pathname}>Go to my own plan</a>
        </p>
      )}
      <PlanIt
        key={id}
        id={id}
        first={first}
        firstCode={start.code}
        isLarge={isLarge}
        controls={controls}
        onDeletion={(before) => keepBeforeDeletion(id, before)}
      />
    </div>
  );
}
