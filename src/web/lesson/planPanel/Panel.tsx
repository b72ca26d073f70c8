import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { GameView, PlanView } from "../../../core/plans/planView.ts";
import { Game } from "./Game.tsx";
import { Stairs } from "./Parts.tsx";
import { PlanTree } from "./PlanTree.tsx";
import "./panel.css";

/** The plan beside a lesson. */
export function Panel({ plan, inHand }: { plan: PlanView; inHand: readonly string[] }): JSX.Element {
  const [isPlaying, setPlaying] = useState(false);

  return (
    <div class="plan-panel">
      <h2 class="plan-title">The plan</h2>
      <PlanTree sentence={plan.sentence} steps={plan.steps} inHand={inHand} />
      <div class="plan-foot">
        <Stairs game={plan.game} />
        <button
          type="button"
          class="button primary"
          aria-label="Play your game"
          aria-haspopup="dialog"
          onClick={() => setPlaying(true)}
        >
          Play
        </button>
      </div>
      {isPlaying && <GameDialog game={plan.game} onClose={() => setPlaying(false)} />}
    </div>
  );
}

function GameDialog({ game, onClose }: { game: GameView; onClose(): void }): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const close = (): void => dialog.current?.close();

  useEffect(() => {
    dialog.current?.showModal();
    // A part's link may lead to an exercise on this very page, behind the dialog.
    dialog.current?.addEventListener(
      "click",
      ({ target }) => target instanceof Element && target.closest("a") && close(),
    );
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
