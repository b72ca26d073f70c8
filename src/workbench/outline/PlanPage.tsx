import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { useHydrated } from "../useHydrated.ts";
import { fromFragment, isShareFragment, type Shared } from "./link.ts";
import { PlanIt } from "./PlanIt.tsx";
import { newPlan } from "./plan.ts";
import type { Planner } from "./planner.ts";
import { Share } from "./Share.tsx";

const OWN = "own";

interface Opened {
  id: string;
  shared?: Shared;
  problem?: string;
}

/** A shared plan is saved under a name made from its link, so that it never meets the visitor's own. */
async function open(fragment: string): Promise<Opened> {
  if (!isShareFragment(fragment)) return { id: OWN };
  try {
    // A link ends with a checksum of all that it holds.
    return { id: `link-${fragment.slice(-24)}`, shared: await fromFragment(fragment) };
  } catch (error) {
    return { id: OWN, problem: error instanceof Error ? error.message : String(error) };
  }
}

function useOpened(): Opened {
  const [opened, setOpened] = useState<Opened>({ id: OWN });
  useLayoutEffect(() => {
    async function read(): Promise<void> {
      const { hash } = location;
      // The skip link only moves within the page.
      if (document.getElementById(hash.slice(1))) return;
      const result = await open(hash.slice(1));
      if (hash === location.hash) setOpened(result);
    }
    void read();
    window.addEventListener("hashchange", read);
    return () => window.removeEventListener("hashchange", read);
  }, []);
  return opened;
}

/** Plan it yourself on a page of its own, for one person or for a projector. */
export function PlanPage(): JSX.Element {
  const { id, shared, problem } = useOpened();
  const [isLarge, setLarge] = useState(false);
  const [showsCode, setShowsCode] = useState(true);
  const isReady = useHydrated();

  const controls = (planner: Planner, code: string): JSX.Element => (
    <fieldset class="pi-controls" disabled={!isReady}>
      <label>
        <input type="checkbox" checked={isLarge} onChange={() => setLarge(!isLarge)} /> Large type
      </label>
      <label>
        <input type="checkbox" checked={showsCode} onChange={() => setShowsCode(!showsCode)} /> Show the code
      </label>
      <button type="button" class="button quiet" onClick={planner.startAgain}>
        {shared ? "Back to the link's plan" : "New plan"}
      </button>
      <Share shared={{ plan: planner.plan(), code }} />
    </fieldset>
  );

  return (
    <div class="pi-page" data-code={showsCode}>
      {problem && (
        <p class="pi-banner" role="alert">
          {problem} Below is your own plan.
        </p>
      )}
      {shared && (
        <p class="pi-banner">
          This is your copy of a shared plan. Open the same link to find your changes again.{" "}
          <a href={location.pathname}>Go to my own plan</a>
        </p>
      )}
      <PlanIt
        key={id}
        id={id}
        first={shared?.plan ?? newPlan("")}
        firstCode={shared?.code}
        isLarge={isLarge}
        controls={controls}
      />
    </div>
  );
}
