import { once } from "node:events";
import { isMainThread, Worker, workerData } from "node:worker_threads";
import type { Browser } from "playwright-core";

const RUN_MS = 1;

interface Orders {
  processes: number[];
  factor: number;
  /** Its one number is set to end the slowing. */
  ended: Int32Array;
}

function stutter({ processes, factor, ended }: Orders): void {
  function signal(name: NodeJS.Signals): void {
    for (const id of processes) {
      try {
        process.kill(id, name);
      } catch {
        // Chromium has ended a spare renderer.
      }
    }
  }
  while (Atomics.load(ended, 0) === 0) {
    const start = performance.now();
    Atomics.wait(ended, 0, 0, RUN_MS);
    signal("SIGSTOP");
    Atomics.wait(ended, 0, 0, (performance.now() - start) * (factor - 1));
    signal("SIGCONT");
  }
}

/**
 * DevTools' CPU throttling slows only a page's main thread, and checks and games run in a worker. So this
 * suspends the whole of this browser's renderers for their share of every few milliseconds. Not on Windows.
 */
export async function slowed<T>(browser: Browser, factor: number, action: () => Promise<T>): Promise<T> {
  if (factor === 1) return action();
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  const processes = processInfo.filter(({ type }) => type === "renderer").map(({ id }) => id);
  const orders: Orders = { processes, factor, ended: new Int32Array(new SharedArrayBuffer(4)) };
  const worker = new Worker(new URL(import.meta.url), { workerData: orders });
  await once(worker, "online");
  try {
    return await action();
  } finally {
    Atomics.store(orders.ended, 0, 1);
    await once(worker, "exit");
  }
}

if (!isMainThread) stutter(workerData);
