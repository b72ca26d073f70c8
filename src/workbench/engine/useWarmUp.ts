import { useEffect } from "preact/hooks";
import { inBackground } from "./background.ts";
import { warmUp } from "./client.ts";
import type { Part } from "./connection.ts";

/** Loads the engine while the learner reads: first the little that a demo needs, and later the rest. */
export function useWarmUp(last: Part): void {
  useEffect(() => {
    inBackground("sandbox", () => void warmUp("sandbox"));
    if (last !== "sandbox") inBackground("compiler", () => void warmUp(last));
  }, [last]);
}
