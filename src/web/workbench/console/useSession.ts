import { useEffect, useMemo } from "preact/hooks";
import { type ConsoleSession, createSession } from "./session.ts";

export function useSession(): ConsoleSession {
  const session = useMemo(createSession, []);
  useEffect(() => session.close, [session]);
  return session;
}

/** The line at which the run stopped, as long as the editor still holds the text that was run. */
export function problemLine(session: ConsoleSession, source: string): number | undefined {
  const state = session.state();
  return state?.source === source && state.ending?.kind === "stopped" ? state.ending.problem.line : undefined;
}
