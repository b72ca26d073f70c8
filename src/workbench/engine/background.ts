import { savesData } from "../../components/lib/savesData.ts";

// The order of downloads: the page, what the learner has asked for, and only then what they may want next.

const underWay = new Set<Promise<unknown>>();

/** Background downloads do not start until this work has ended. */
export function goesFirst<T>(work: Promise<T>): Promise<T> {
  const ended: Promise<unknown> = work.catch(() => undefined).then(() => underWay.delete(ended));
  underWay.add(ended);
  return work;
}

export async function whenNothingGoesFirst(): Promise<void> {
  while (underWay.size > 0) await Promise.all(underWay);
}

/** How long after the page has loaded each kind of download starts by itself. Most readers need none sooner. */
const DELAY_MS = { sandbox: 1500, compiler: 5000, monaco: 5500 };

/** Runs `start` in its turn, unless the visitor has asked their browser to save data. */
export function inBackground(kind: keyof typeof DELAY_MS, start: () => void): void {
  if (savesData()) return;
  const wait = (): void => void setTimeout(() => whenNothingGoesFirst().then(start), DELAY_MS[kind]);
  if (document.readyState === "complete") wait();
  else addEventListener("load", wait, { once: true });
}
