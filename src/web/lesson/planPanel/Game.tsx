import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Cast } from "../../../core/courses/cast.ts";
import type { GameView } from "../../../core/courses/planView.ts";
import { Button } from "../../ui/Button.tsx";
import { throwLoadError } from "../../ui/loadError.ts";
import { Player } from "../../workbench/Player.tsx";
import { useProgress } from "../progress/useProgress.ts";
import { Download } from "./Download.tsx";
import { Parts, partsOf, Tally } from "./Parts.tsx";
import "./game.css";

type Stage =
  { kind: "idle" | "loading" } | { kind: "failed"; reason: string } | { kind: "playing"; cast: Cast };

/** The course's game as it stands: the learner's passing code, with stand-ins for the rest. */
export function Game({ game, autoStart = false }: { game: GameView; autoStart?: boolean }): JSX.Element {
  const [stage, setStage] = useState<Stage>({ kind: autoStart ? "loading" : "idle" });
  const { isPassed, passedSource } = useProgress();
  const sources = JSON.stringify(partsOf(game).map(({ id }) => passedSource(id)));

  // A new pass stops the running game, which would no longer match the list of parts beside it.
  useEffect(() => setStage((now) => (now.kind === "playing" ? { kind: "idle" } : now)), [sources]);

  useEffect(() => {
    if (stage.kind !== "loading") return;
    let isWanted = true;
    import("./loadGame.ts")
      .then(({ loadCast }) => loadCast(game), throwLoadError)
      .then(
        (cast): Stage => ({ kind: "playing", cast }),
        (error: Error): Stage => ({ kind: "failed", reason: error.message }),
      )
      .then((next) => isWanted && setStage(next));
    return () => {
      isWanted = false;
    };
  }, [stage.kind, sources]);

  const cast = stage.kind === "playing" ? stage.cast : undefined;
  const hasStandIns = partsOf(game).some(({ id }) => !isPassed(id));
  return (
    <section class="plan-game" aria-label={`${game.title}, with your code`}>
      <div class="plan-stage">
        {cast ? (
          <Player program={cast.program} helpers={cast.helpers} title={game.title} autoStart takesFocus />
        ) : (
          <div class="plan-curtain">
            <b>{game.title}</b>
            {stage.kind === "failed" && <p role="alert">The game could not start. {stage.reason}</p>}
            <Button
              isPrimary
              aria-disabled={stage.kind === "loading"}
              onClick={() => setStage({ kind: "loading" })}
            >
              {stage.kind === "loading" ? "Putting it together…" : "Play your game"}
            </Button>
          </div>
        )}
      </div>
      <div class="plan-cast">
        <Tally game={game} />
        <Parts game={game} roles={cast?.roles} />
        {hasStandIns && (
          <p class="plan-aside">A stand-in does a part's job until your own code passes its check.</p>
        )}
        <Download game={game} isReady={isPassed(game.main.id)} />
      </div>
    </section>
  );
}
