import { useEffect, useMemo, useState } from "preact/hooks";
import type { Replay } from "../../../core/checks/report.ts";
import type { Pack } from "../../../core/exercises/pack.ts";
import { tracedProgram } from "../../../core/plans/cards/compile.ts";
import { playableSteps } from "../../../core/plans/cards/judge.ts";
import { type ConsoleSession, launchOf } from "../console/session.ts";
import { useSession } from "../console/useSession.ts";
import { type Game, gameOf, type Moment } from "./moments.ts";

export type PlanPack = Pack & { kind: "plan" };

export interface Playing {
  session: ConsoleSession;
  /** False once the plan has changed, since its steps could not light up truly. */
  isOpen: boolean;
  /** Why the plan cannot be played. */
  refusal?: { message: string; line?: number };
  game?: Game;
  /** The index of the moment on show while stepping. While playing, the last is on show. */
  at?: number;
  moment?: Moment;
  /** A new game, or the one that a test played. */
  start(isStepping: boolean, replay?: Replay): void;
  /** Undefined goes back to playing. */
  goTo(at: number | undefined): void;
  close(): void;
}

/** One game of a plan. Playing and stepping are two views of it. */
export function usePlaying(pack: PlanPack, source: string): Playing {
  const session = useSession();
  const [played, setPlayed] = useState<string>();
  const [wanted, goTo] = useState<number>();
  const isOpen = played === source;
  const steps = useMemo(() => playableSteps(source, pack.deck), [source]);
  const { entries, ending } = session.state() ?? {};
  const game = useMemo(() => {
    if (!isOpen || !Array.isArray(steps) || !entries || !ending) return undefined;
    if (ending.kind === "failed" || ending.kind === "interrupted") return undefined;
    return gameOf({ entries, ending }, steps, pack.deck);
  }, [isOpen, entries, ending]);
  const at = wanted !== undefined && game ? Math.min(wanted, game.moments.length - 1) : wanted;

  function close(): void {
    session.close();
    setPlayed(undefined);
  }
  // Undo must not bring a game back with its plan.
  useEffect(() => {
    if (played !== undefined && !isOpen) close();
  }, [isOpen]);

  return {
    session,
    isOpen,
    refusal: isOpen && !Array.isArray(steps) ? steps : undefined,
    game,
    at,
    moment: game?.moments.at(at ?? -1),
    goTo,
    start(isStepping: boolean, replay?: Replay): void {
      setPlayed(source);
      goTo(isStepping ? 0 : undefined);
      if (!Array.isArray(steps)) session.close();
      else session.start(launchOf(tracedProgram(steps, pack.deck), async () => pack.helpers, replay));
    },
    close,
  };
}
