/**
 * The order of downloads: the page, the small files that a verdict needs, whatever the learner is waiting for, and
 * only then the large ones. Bandwidth is shared evenly, so a large download that has begun would slow the rest.
 */
import { savesData } from "../ui/savesData.ts";

/** How long each kind of download waits before it starts by itself. Most readers need none sooner. */
const DELAY_MS = { small: 1500, compiler: 3000, monaco: 5500 };

const smallLoads = new Set<() => Promise<unknown>>();
const underWay = new Set<Promise<unknown>>();

/** Runs `start` some time after the page has loaded, unless the visitor has asked their browser to save data. */
export function inBackground(kind: keyof typeof DELAY_MS, start: () => void): void {
  if (savesData()) return;
  const wait = (): void => void setTimeout(start, DELAY_MS[kind]);
  if (document.readyState === "complete") wait();
  else addEventListener("load", wait, { once: true });
}

/** Loads all the small files that the page may need. A failure is left for the first real call to meet. */
export async function loadSmallFiles(): Promise<void> {
  await Promise.allSettled([...smallLoads].map((load) => load()));
}

/** Counts these files among the small ones, until the function that it gives is called. */
export function addSmallFiles(load: () => Promise<unknown>): () => void {
  smallLoads.add(load);
  inBackground("small", loadSmallFiles);
  return () => smallLoads.delete(load);
}

/** Marks work that the learner is waiting for. */
export function goesFirst<T>(work: Promise<T>): Promise<T> {
  const ended: Promise<unknown> = work.catch(() => undefined).then(() => underWay.delete(ended));
  underWay.add(ended);
  return work;
}

/** Await this before a large download. */
export async function whenLineIsFree(): Promise<void> {
  await loadSmallFiles();
  while (underWay.size > 0) await Promise.all(underWay);
}
