import { useEffect, useState } from "preact/hooks";
import type { PackHelper } from "../../../core/exercises/pack.ts";
import { adviceOn } from "../../../core/plans/design/advice.ts";
import type { FunctionProgress } from "../../../core/plans/design/design.ts";
import { readProgress } from "../../engine/design.ts";
import { loadError } from "../../ui/loadError.ts";
import { useSettled } from "../../ui/useSettled.ts";

interface Reading {
  /** The code that was read. */
  source: string;
  /** All but `main`. */
  functions: (FunctionProgress & { header: string })[];
  advice: string[];
  failure?: string;
}

export interface Progress extends Reading {
  /** The code has changed since it was read. */
  isStale: boolean;
  retry(): void;
}

const NOTHING = { functions: [], advice: [] };
/** Code without one of these is not worth the download of TypeScript. */
const OWN_FUNCTION = /\bfunction\s+(?!main\b)|=>/;

/** How far each function has got, read again at every pause in the typing. */
export function useProgress(
  source: string,
  loadHelpers: () => Promise<readonly PackHelper[]>,
  givesAdvice: boolean,
): Progress {
  const settled = useSettled(source);
  const [reading, setReading] = useState<Reading>({ ...NOTHING, source: "" });
  const [tries, setTries] = useState(0);

  async function read(signal: AbortSignal): Promise<Omit<Reading, "source">> {
    if (!OWN_FUNCTION.test(settled) && !(givesAdvice && /\/\/\s*\d/.test(settled))) return NOTHING;
    const found = await readProgress(settled, await loadHelpers(), signal);
    if (!found) return NOTHING;
    const { design, progress } = found;
    const all = progress.map((one, index) => ({
      ...one,
      header: design.functions[index]?.header ?? one.name,
    }));
    return {
      functions: all.filter(({ name }) => name !== "main"),
      advice: givesAdvice ? adviceOn(design.steps) : [],
    };
  }

  useEffect(() => {
    const stop = new AbortController();
    void read(stop.signal)
      .catch(async (error) => ({ ...NOTHING, failure: (await loadError(error)).message }))
      .then((next) => stop.signal.aborted || setReading({ ...next, source: settled }));
    return () => stop.abort();
  }, [settled, tries, givesAdvice]);

  return { ...reading, isStale: reading.source !== source, retry: () => setTries(tries + 1) };
}
