import { changeCount } from "../../storage/store.ts";
import { sendOnLeaving, syncNow, syncState } from "./exchange.ts";

const AFTER_CHANGE_MS = 2000;
const RETRY_MS = 10_000;
const ASK_EVERY_MS = 30_000;

/** Syncs a student's work for as long as the page is open. Settles after the first try. */
export function startAutoSync(account: string): Promise<unknown> {
  let timer: ReturnType<typeof setTimeout> | undefined;

  async function sync(mustFetch = true): Promise<void> {
    clearTimeout(timer);
    timer = undefined;
    const state = await syncNow(account, mustFetch || syncState.peek() !== "saving");
    if (state === "saving") syncIn(AFTER_CHANGE_MS);
    if (state === "waiting" || state === "failing") syncIn(RETRY_MS);
  }
  /** A later change does not put the sync off, so work arrives even while the typing goes on. */
  function syncIn(delayMs: number): void {
    timer ??= setTimeout(() => sync(false), delayMs);
  }
  const syncIfVisible = (): void => void (document.hidden || sync());

  changeCount.subscribe(() => {
    if (syncState.peek() === "saved") syncState.value = "saving";
    if (syncState.peek() !== "ended") syncIn(AFTER_CHANGE_MS);
  });
  setInterval(syncIfVisible, ASK_EVERY_MS);
  addEventListener("online", () => sync());
  addEventListener("focus", syncIfVisible);
  document.addEventListener("visibilitychange", syncIfVisible);
  addEventListener("pagehide", () => sendOnLeaving(account));
  return sync();
}
