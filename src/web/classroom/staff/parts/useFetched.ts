import { useEffect, useRef, useState } from "preact/hooks";
import type { CallError } from "../../api/call.ts";

export interface Fetched<T> {
  /** The latest reply, which a later failure leaves in place. */
  value?: T;
  error?: CallError;
  refresh(): Promise<void>;
}

const RETRY_MS = 3000;
/** For what other people seldom change. */
export const SELDOM_MS = 5000;

/** Whether asking again would get the same answer. Someone who is signed out may sign in in another tab. */
export function isFinal(error: CallError | undefined): boolean {
  return (
    error !== undefined &&
    error.status >= 400 &&
    error.status < 500 &&
    ![401, 408, 429].includes(error.status)
  );
}

/**
 * Asks the server now, after a failure that may pass, on coming back to the tab, and every so often if told to. A
 * hidden tab does not ask. `load` is fixed for the life of the component, so give the component a key.
 */
export function useFetched<T>(load: () => Promise<T>, everyMs?: number): Fetched<T> {
  const [state, setState] = useState<{ value?: T; error?: CallError }>({});
  const turn = useRef(0);
  const timer = useRef<ReturnType<typeof setTimeout> | undefined>(undefined);
  const pause = useRef(everyMs);
  pause.current = everyMs;

  async function refresh(): Promise<void> {
    clearTimeout(timer.current);
    const mine = ++turn.current;
    const reply = await load().then(
      (value) => ({ value, error: undefined }),
      (error: CallError) => ({ error }),
    );
    if (mine !== turn.current) return;
    setState((last) => ({ ...last, ...reply }));
    const wait = reply.error ? RETRY_MS : pause.current;
    if (wait && !isFinal(reply.error)) timer.current = setTimeout(refreshIfSeen, wait);
  }

  function refreshIfSeen(): void {
    if (!document.hidden) void refresh();
  }

  useEffect(() => {
    void refresh();
    document.addEventListener("visibilitychange", refreshIfSeen);
    return () => {
      turn.current++;
      clearTimeout(timer.current);
      document.removeEventListener("visibilitychange", refreshIfSeen);
    };
  }, [everyMs]);

  return { ...state, refresh };
}
