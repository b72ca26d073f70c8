import type { Receipt } from "./shapes.ts";

/** Whether the hand-in can be marked for the student who has this receipt. */
export function isStanding({ moved, isSetAside }: Receipt): boolean {
  return moved !== "away" && !isSetAside;
}
