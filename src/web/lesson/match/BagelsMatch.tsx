import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { ExerciseLink, GameView } from "../../../core/courses/planView.ts";
import { run } from "../../engine/client.ts";
import { Button } from "../../ui/Button.tsx";
import { useHydrated } from "../../ui/useHydrated.ts";
import { useJob } from "../../ui/useJob.ts";
import { Lines } from "../../workbench/console/Lines.tsx";
import { loadCast } from "../planPanel/loadGame.ts";
import { Parts } from "../planPanel/Parts.tsx";
import type { Match } from "./match.ts";
import "../../workbench/console/console.css";
import "../planPanel/game.css";

interface Props {
  game: GameView;
  listSecrets: ExerciseLink;
  keepFitting: ExerciseLink;
}

/** Long enough to follow each guess. */
const PAUSE_MS = 600;
const NOT_STARTED: Match = { moves: [], entries: [] };

/** The learner's solver against the learner's game, with stand-ins for what has not passed yet. */
export function BagelsMatch({ game, listSecrets, keepFitting }: Props): JSX.Element {
  const [{ moves, entries }, setMatch] = useState(NOT_STARTED);
  const [outcome, setOutcome] = useState("");
  const job = useJob();
  const screen = useRef<HTMLElement>(null);
  const isHydrated = useHydrated();
  useLayoutEffect(() => screen.current?.scrollTo(0, screen.current.scrollHeight), [entries]);

  async function play(): Promise<string> {
    setMatch(NOT_STARTED);
    const { playMatch, WON } = await import("./match.ts");
    const sides = {
      game: await loadCast(game),
      listSecrets: await loadCast({ ...game, functions: [], main: listSecrets }),
      keepFitting: await loadCast({ ...game, main: keepFitting }),
    };
    for await (const match of playMatch(sides, Math.floor(Math.random() * 2 ** 31), run)) {
      setMatch(match);
      const last = match.moves.at(-1);
      if (last?.clues === WON) return `The solver found ${last.guess} on guess ${match.moves.length}.`;
      await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
    }
    return "The solver ran out of guesses. The game wins!";
  }

  const status = job.problem ? `The match could not go on. ${job.problem}` : outcome;
  return (
    <section class="match" aria-label="Your solver against your game">
      <div class="match-bar">
        <Button
          isPrimary
          disabled={!isHydrated}
          aria-disabled={job.isBusy}
          onClick={() => job.startIfIdle(() => play().then(setOutcome))}
        >
          Start a match
        </Button>
        <p role="status">{job.isBusy ? "Playing…" : status}</p>
      </div>
      <div class="wb-player">
        <div class="wb-player-bar">The game's screen</div>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
        <section class="wb-console" aria-label="The game's screen" tabIndex={0} ref={screen}>
          <Lines entries={entries} />
        </section>
      </div>
      <div class="match-notes">
        <table>
          <thead>
            <tr>
              <th scope="col">Secrets left</th>
              <th scope="col">Guess</th>
              <th scope="col">Clues</th>
            </tr>
          </thead>
          <tbody>
            {moves.map(({ choices, guess, clues }) => (
              <tr key={guess}>
                <td>{choices}</td>
                <td>{guess}</td>
                <td>{clues}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <div class="match-parts">
        <Parts game={{ ...game, functions: [listSecrets, keepFitting, ...game.functions] }} />
      </div>
    </section>
  );
}
