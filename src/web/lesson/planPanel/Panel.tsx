import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { counted } from "../../../core/base/words.ts";
import type { PlanView } from "../../../core/courses/planView.ts";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { Game } from "./Game.tsx";
import { Tally } from "./Parts.tsx";
import { type SoFarProps, TreeSoFar } from "./TreeSoFar.tsx";
import "./panel.css";

interface Props extends Pick<SoFarProps, "current" | "puzzle" | "puzzleLesson"> {
  plan: PlanView;
  /** How many steps later lessons add. */
  toCome: number;
  onShowAll?(): void;
}

/** The plan beside a lesson, as far as that lesson has got. */
export function Panel({ plan, toCome, onShowAll, ...tree }: Props): JSX.Element {
  const [isPlaying, setPlaying] = useState(false);

  const note = toCome > 0 && (
    <p>
      The plan grows as the lessons go on, with {counted(toCome, "step")} still to come.{" "}
      {onShowAll && (
        <button type="button" class="bare-button" onClick={onShowAll}>
          Show the whole plan
        </button>
      )}
    </p>
  );

  return (
    <div class="plan-panel panel">
      <h2 class="plan-title">The plan</h2>
      <TreeSoFar sentence={plan.sentence} steps={plan.steps} note={note} {...tree} />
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
