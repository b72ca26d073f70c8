import { STOP_SIGNALS } from "../shared/exit.ts";

/** Resolves at the first signal to stop. A second ends the process at once. */
export function stopSignal(): Promise<void> {
  return new Promise((resolve) => {
    function heard(): void {
      for (const signal of STOP_SIGNALS) process.off(signal, heard);
      resolve();
    }
    for (const signal of STOP_SIGNALS) process.on(signal, heard);
  });
}
