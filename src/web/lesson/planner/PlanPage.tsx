import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { skeletonOf } from "../../../core/plans/code/follow.ts";
import { newPlan } from "../../../core/plans/plan.ts";
import { Button } from "../../ui/Button.tsx";
import { Share } from "../share/Share.tsx";
import { useSharedLink } from "../share/useSharedLink.ts";
import { fromFragment, toFragment } from "./link.ts";
import { PlanIt } from "./PlanIt.tsx";
import type { KeptPlanner } from "./useKeptPlanner.ts";

const EMPTY = skeletonOf(newPlan(""), []);

/** `PlanIt` on a page of its own, for one person or for a projector. */
export function PlanPage(): JSX.Element {
  const { id = "own", shared, problem } = useSharedLink(fromFragment);
  const [isLarge, setLarge] = useState(false);
  const [showsCode, setShowsCode] = useState(true);

  const starter = shared ?? EMPTY;

  const controls = ({ editing, swapFor }: KeptPlanner): JSX.Element => (
    <fieldset class="pi-controls cluster" disabled={!editing.isReady}>
      <label>
        <input type="checkbox" checked={isLarge} onChange={() => setLarge(!isLarge)} /> Large type
      </label>
      <label>
        <input type="checkbox" checked={showsCode} onChange={() => setShowsCode(!showsCode)} /> Show the code
      </label>
      <Button isQuiet onClick={() => swapFor(starter)}>
        {shared === undefined ? "New plan" : "Back to the link's plan"}
      </Button>
      <Share noun="plan" toFragment={toFragment} shared={editing.source} />
    </fieldset>
  );

  return (
    <div class="pi-page" data-code={showsCode}>
      {problem && (
        <p class="share-banner" role="alert">
          {problem} Below is your own plan.
        </p>
      )}
      {shared !== undefined && (
        <p class="share-banner">
          This is your copy of a shared plan. Open the same link to find your changes again.{" "}
          <a href={location.pathname}>Go to my own plan</a>
        </p>
      )}
      <PlanIt key={id} id={id} starter={starter} isLarge={isLarge} controls={controls} />
    </div>
  );
}
