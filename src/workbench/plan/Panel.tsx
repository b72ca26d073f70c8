import type { JSX } from "preact";
import { useEffect, useId, useRef, useState } from "preact/hooks";
import { isPassed } from "../storage/progress.ts";
import { Game } from "./Game.tsx";
import { Outline } from "./Outline.tsx";
import { Stairs } from "./Parts.tsx";
import { flatten, type GameView, isDone, type PlanView } from "./planView.ts";
import "./panel.css";

/** The plan beside a lesson. On a narrow screen it folds into one line. */
export function Panel({ plan, inHand }: { plan: PlanView; inHand: readonly string[] }): JSX.Element {
  const [isUnfolded, setUnfolded] = useState(false);
  const [isPlaying, setPlaying] = useState(false);
  const bodyId = useId();
  const leaves = flatten(plan.root).filter(({ steps }) => steps.length === 0);
  const done = leaves.filter((step) => isDone(step, isPassed)).length;

  return (
    <section class="plan-panel" aria-label="The plan" data-unfolded={isUnfolded}>
      <h2 class="plan-title">The plan</h2>
      <button type="button" class="plan-fold" aria-expanded={isUnfolded} aria-controls={bodyId} onClick={() => setUnfolded(!isUnfolded)}>
        <b>The plan</b>{" "}
        <span>
          {inHand.length === 1 && `Now on step ${inHand[0]} · `}
          {done} of {leaves.length} done
        </span>
      </button>
      <div class="plan-body" id={bodyId}>
        <Outline root={plan.root} inHand={inHand} />
        <div class="plan-foot">
          <Stairs game={plan.game} />
          <button type="button" class="button primary" aria-label="Play your game" aria-haspopup="dialog" onClick={() => setPlaying(true)}>
            Play
          </button>
        </div>
      </div>
      {isPlaying && <GameDialog game={plan.game} onClose={() => setPlaying(false)} />}
    </section>
  );
}

function GameDialog({ game, onClose }: { game: GameView; onClose(): void }): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const close = (): void => dialog.current?.close();

  useEffect(() => {
    dialog.current?.showModal();
    // A part's link may lead to an exercise on this very page, behind the dialog.
    dialog.current?.addEventListener("click", ({ target }) => target instanceof Element && target.closest("a") && close());
  }, []);

  return (
    <dialog ref={dialog} class="plan-dialog" aria-label="Your game" onClose={onClose}>
      <header>
        <h2>Your game so far</h2>
        <button type="button" class="button" onClick={close}>
          Close
        </button>
      </header>
      <Game game={game} autoStart />
    </dialog>
  );
}
