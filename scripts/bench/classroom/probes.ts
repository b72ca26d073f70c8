import { setTimeout as pause } from "node:timers/promises";

/** Times in ms. A request made while the server is down is not among them. */
export interface Probes {
  page: number[];
  live: number[];
}

const EVERY_MS = { page: 100, live: 1000 };

/** Until `work` ends, a student loads a lab's page again and again, and the instructor watches the live grid. */
export async function probeWhile(
  { url, live }: { url: string; live(): Promise<unknown> },
  work: Promise<unknown>,
): Promise<Probes> {
  let isDone = false;
  async function repeat(request: () => Promise<unknown>, everyMs: number): Promise<number[]> {
    const times: number[] = [];
    while (!isDone) {
      const start = performance.now();
      try {
        await request();
        times.push(performance.now() - start);
      } catch (error) {
        // That is how `fetch` says that nobody answered.
        if (!(error instanceof TypeError)) throw error;
      }
      await pause(everyMs);
    }
    return times;
  }
  async function loadPage(): Promise<void> {
    const response = await fetch(`${url}labs/wheel/`);
    if (!response.ok) throw new Error(`The lab's page gave ${response.status}.`);
    await response.arrayBuffer();
  }
  const [pageTimes, liveTimes] = await Promise.all([
    repeat(loadPage, EVERY_MS.page),
    repeat(live, EVERY_MS.live),
    work.finally(() => {
      isDone = true;
    }),
  ]);
  return { page: pageTimes, live: liveTimes };
}
