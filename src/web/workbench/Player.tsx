import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Helper, Program } from "../../core/sandbox/types.ts";
import { useWarmUp } from "../engine/useWarmUp.ts";
import { Button } from "../ui/Button.tsx";
import { useHydrated } from "../ui/useHydrated.ts";
import { Console } from "./console/Console.tsx";
import { useSession } from "./console/useSession.ts";

interface Props {
  program: Program;
  helpers: readonly Helper[];
  title: string;
  /** Starts without a click, and without taking the focus. */
  autoStart?: boolean;
  /** With `autoStart`, takes the focus after all, because a click elsewhere asked for the game. */
  takesFocus?: boolean;
}

/** Plays a program that is already compiled, so it downloads QuickJS alone. */
export function Player({ program, helpers, title, autoStart, takesFocus = false }: Props): JSX.Element {
  const session = useSession();
  const state = session.state();
  const isHydrated = useHydrated();
  const [wasAsked, setAsked] = useState(false);
  useWarmUp("sandbox");

  function start(): void {
    session.start({ prepare: async () => ({ compiled: { ok: true, program }, helpers }) });
  }
  function play(): void {
    setAsked(true);
    start();
  }
  useEffect(() => {
    setAsked(false);
    if (autoStart) start();
    else session.close();
  }, [program.code]);

  return (
    <section class="wb-player" aria-label={title}>
      <div class="wb-player-bar">
        <span>{title}</span>
        {state && (
          <button type="button" onClick={play}>
            {session.isRunning() ? "Start over" : "Play again"}
          </button>
        )}
      </div>
      {/* A live region must exist before its first output. It is silent for a game that nobody asked for. */}
      <div aria-live={autoStart && !takesFocus && !wasAsked ? "off" : "polite"}>
        {state ? (
          <Console key={state.number} session={session} state={state} takesFocus={wasAsked || takesFocus} />
        ) : (
          <div class="wb-console wb-player-cover">
            {!autoStart && (
              <Button isPrimary disabled={!isHydrated} onClick={play}>
                Play
              </Button>
            )}
          </div>
        )}
      </div>
    </section>
  );
}
