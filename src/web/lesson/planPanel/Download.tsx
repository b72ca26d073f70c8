import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { messageOf } from "../../../core/base/messageOf.ts";
import type { GameView } from "../../../core/plans/planView.ts";
import { downloadGame } from "./loadGame.ts";

export function Download({ game, isReady }: { game: GameView; isReady: boolean }): JSX.Element {
  const [isBusy, setBusy] = useState(false);
  const [outcome, setOutcome] = useState("");

  async function download(): Promise<void> {
    if (isBusy || !isReady) return;
    setBusy(true);
    try {
      await downloadGame(game);
      setOutcome(`${game.fileName} is in your downloads. Its first lines say how to run it.`);
    } catch (error) {
      setOutcome(`The file could not be made. ${messageOf(error)}`);
    }
    setBusy(false);
  }

  return (
    <div class="plan-download">
      <button type="button" class="button" aria-disabled={isBusy || !isReady} onClick={download}>
        {isBusy ? "Making the file…" : "Download your game"}
      </button>
      <p class="plan-aside" aria-live="polite">
        {outcome ||
          (isReady
            ? `One file, ${game.fileName}, to keep and share.`
            : "Ready once you have written the main program.")}
      </p>
    </div>
  );
}
