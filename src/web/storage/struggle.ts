import { ROWS } from "../../core/work/table.ts";
import { versionsOf } from "./history.ts";
import { LESSON } from "./progress.ts";
import { slot } from "./store.ts";

/** A hint or two, or a few failed checks, is how anyone learns. */
const MANY_HINTS = 3;
const MANY_FAILURES = 4;

/** Whether a lesson's exercise took many hints, its puzzle or solution, or many different tries that failed. */
export function hasStruggled(exercise: string): boolean {
  const { hints = 0, stage = "hints" } = slot(ROWS.hints, LESSON, exercise).get() ?? {};
  const failures = versionsOf(`${LESSON}:${exercise}`).filter(({ reason }) => reason === "checked");
  return hints >= MANY_HINTS || stage !== "hints" || failures.length >= MANY_FAILURES;
}
