/** Giving up on work that is stopped, or that never ends. */

/** Why a watchdog stopped the work. */
export class Overdue extends Error {}

/** Settles as the work does, or rejects as soon as the signal is aborted. */
export function abortable<T>(work: Promise<T>, signal: AbortSignal): Promise<T> {
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(signal.reason);
    if (signal.aborted) abort();
    signal.addEventListener("abort", abort);
    work.then(resolve, reject).finally(() => signal.removeEventListener("abort", abort));
  });
}

/**
 * Gives `work` a signal that is aborted after `seconds`. `restart` starts that count again, as a download does
 * at each chunk. Work that takes no signal must be made `abortable`.
 */
export async function withWatchdog<T>(
  seconds: number,
  work: (overdue: AbortSignal, restart: (seconds?: number) => void) => Promise<T>,
): Promise<T> {
  const watchdog = new AbortController();
  let timer: ReturnType<typeof setTimeout> | undefined;
  function restart(wait = seconds): void {
    clearTimeout(timer);
    timer = setTimeout(
      () => watchdog.abort(new Overdue(`It did not finish in ${wait} seconds.`)),
      wait * 1000,
    );
  }
  restart();
  try {
    return await work(watchdog.signal, restart);
  } finally {
    clearTimeout(timer);
  }
}
