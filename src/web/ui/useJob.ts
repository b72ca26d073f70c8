import pLimit from "p-limit";
import { useState } from "preact/hooks";
import { messageOf } from "../../core/base/messageOf.ts";

export interface Job {
  isBusy: boolean;
  /** The message of whatever the latest work threw. */
  problem?: string;
  /** The work waits for any that was started before it. */
  start(work: () => unknown): void;
  /** For work that a second press must not repeat. */
  startIfIdle(work: () => unknown): void;
}

/** Slow work that a control starts: whether it is under way, and why it failed. */
export function useJob(): Job {
  const [waiting, setWaiting] = useState(0);
  const [problem, setProblem] = useState<string>();
  const [inTurn] = useState(() => pLimit(1));

  function start(work: () => unknown): void {
    setProblem(undefined);
    setWaiting((count) => count + 1);
    inTurn(work)
      .catch((error) => setProblem(messageOf(error)))
      .finally(() => setWaiting((count) => count - 1));
  }
  return { isBusy: waiting > 0, problem, start, startIfIdle: (work) => waiting === 0 && start(work) };
}
