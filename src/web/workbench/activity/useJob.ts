import { useRef, useState } from "preact/hooks";
import { messageOf } from "../../../core/base/messageOf.ts";

export interface Job {
  isBusy: boolean;
  /** Why the latest work could not be done, such as a failed download. */
  trouble?: string;
  start(work: () => Promise<void>): void;
}

/** Work for the engine, done in the order in which it was asked for. */
export function useJob(): Job {
  const [waiting, setWaiting] = useState(0);
  const [trouble, setTrouble] = useState<string>();
  const queue = useRef(Promise.resolve());

  function start(work: () => Promise<void>): void {
    setTrouble(undefined);
    setWaiting((count) => count + 1);
    queue.current = queue.current
      .then(work)
      .catch((error) => setTrouble(messageOf(error)))
      .finally(() => setWaiting((count) => count - 1));
  }
  return { isBusy: waiting > 0, trouble, start };
}
