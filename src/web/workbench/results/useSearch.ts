import { useEffect, useRef, useState } from "preact/hooks";
import { messageOf } from "../../../core/base/messageOf.ts";
import type { Report } from "../../../core/checks/report.ts";
import type { Place } from "../../../core/repair/place.ts";
import { locate } from "../../engine/client.ts";
import { fetchPack } from "../../engine/packs.ts";
import type { CheckState } from "./useCheck.ts";

export type SearchState =
  { phase: "idle" | "searching" } | { phase: "failed"; message: string } | { phase: "done"; places: Place[] };

/** "Show me where". */
export interface Search {
  state: SearchState;
  start(): void;
  stop(): void;
}

const IDLE: SearchState = { phase: "idle" };

/** A search belongs to one check, and is put away while `source` is not the text that was checked. */
export function useSearch(exercise: string, checked: CheckState, source: string): Search {
  const report = checked.phase === "done" && checked.source === source ? checked.report : undefined;
  const [latest, setLatest] = useState<{ report?: Report; state: SearchState }>({ state: IDLE });
  const running = useRef<AbortController>();
  const stop = (): void => running.current?.abort();
  useEffect(() => stop, [report]);

  async function search(signal: AbortSignal): Promise<SearchState> {
    try {
      return { phase: "done", places: await locate(await fetchPack(exercise), source, signal) };
    } catch (error) {
      return signal.aborted ? IDLE : { phase: "failed", message: messageOf(error) };
    }
  }

  const state = report && latest.report === report ? latest.state : IDLE;

  function start(): void {
    if (state.phase === "searching") return;
    running.current = new AbortController();
    const started = { report, state: { phase: "searching" } } as const;
    setLatest(started);
    void search(running.current.signal).then((end) =>
      setLatest((now) => (now === started ? { report, state: end } : now)),
    );
  }

  return { state, start, stop };
}
