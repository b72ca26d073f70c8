import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { PlanView } from "../../../core/courses/planView.ts";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { Game } from "./Game.tsx";
import { Tally } from "./Parts.tsx";
import { PlanTree } from "./PlanTree.tsx";
import "./panel.css";

/** The plan beside a lesson. */
export function Panel({ plan, current }: { plan: PlanView; current: readonly string[] }): JSX.Element {
  const [isPlaying, setPlaying] = useState(false);

  return (
    <div class="plan-panel panel">
      <h2 class="plan-title">The plan</h2>
      <PlanTree sentence={plan.sentence} steps={plan.steps} current={current} />
      <div class="plan-foot">
        <Tally game={plan.game} />
        <Button isPrimary aria-label="Play your game" aria-haspopup="dialog" onClick={() => setPlaying(true)}>
          Play
        </Button>
      </div>
      {isPlaying && (
        <Dialog title="Your game so far" class="plan-dialog" onClose={() => setPlaying(false)}>
          <div onClickCapture={closeAtLink}>
            <Game game={plan.game} autoStart />
          </div>
        </Dialog>
      )}
    </div>
  );
}

/** A part's link may lead to an exercise on this very page, behind the dialog. */
function closeAtLink({ target }: Event): void {
  if (target instanceof Element) target.closest("a")?.closest("dialog")?.close();
}
