import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { downloadGame } from "./loadGame.ts";
import type { GameView } from "./planView.ts";

export function Download({ game }: { game: GameView }): JSX.Element {
  const [isBusy, setBusy] = useState(false);
  const [outcome, setOutcome] = useState("");

  async function download(): Promise<void> {
    if (isBusy) return;
    setBusy(true);
    try {
      await downloadGame(game);
      setOutcome(`Its first lines say how to play it on your own computer.`);
    } catch (error) {
      setOutcome(`The file could not be made. ${error instanceof Error ? error.message : error}`);
    }
    setBusy(false);
  }

  return (
    <div class="plan-download">
      <button type="button" class="button" aria-disabled={isBusy} onClick={download}>
        {isBusy ? "Making the file…" : "Download your game"}
      </button>
      <p class="plan-aside" aria-live="polite">
        {outcome || `One file, ${game.fileName}, to keep and share.`}
      </p>
    </div>
  );
}
