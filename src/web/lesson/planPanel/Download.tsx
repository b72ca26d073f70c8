import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { GameView } from "../../../core/courses/planView.ts";
import { Button } from "../../ui/Button.tsx";
import { throwLoadError } from "../../ui/loadError.ts";
import { useJob } from "../../ui/useJob.ts";

export function Download({ game, isReady }: { game: GameView; isReady: boolean }): JSX.Element {
  const { isBusy, problem, startIfIdle } = useJob();
  const [isSaved, setSaved] = useState(false);
  async function save(): Promise<void> {
    const { downloadGame } = await import("./loadGame.ts").catch(throwLoadError);
    await downloadGame(game);
    setSaved(true);
  }
  const download = (): unknown => isReady && startIfIdle(save);
  const outcome = problem
    ? `The file could not be made. ${problem}`
    : isSaved && `${game.fileName} is in your downloads. Its first lines say how to run it.`;

  return (
    <div class="plan-download">
      <Button aria-disabled={isBusy || !isReady} onClick={download}>
        {isBusy ? "Making the file…" : "Download your game"}
      </Button>
      <p class="plan-aside" aria-live="polite">
        {outcome ||
          (isReady
            ? `One file, ${game.fileName}, to keep and share.`
            : "Ready once you have written the main program.")}
      </p>
    </div>
  );
}
