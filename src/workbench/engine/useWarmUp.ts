import { useEffect } from "preact/hooks";
import { warmUp } from "./client.ts";
import type { Part } from "./connection.ts";

const IDLE_WAIT_MS = 2000;

function savesData(): boolean {
  return (navigator as { connection?: { saveData?: boolean } }).connection?.saveData === true;
}

/** Loads the engine once the page is idle, unless the visitor has asked their browser to save data. */
export function useWarmUp(last: Part): void {
  useEffect(() => {
    if (savesData()) return;
    const start = (): void => void warmUp(last);
    if ("requestIdleCallback" in window) requestIdleCallback(start, { timeout: IDLE_WAIT_MS });
    else setTimeout(start, IDLE_WAIT_MS);
  }, [last]);
}
