import { counted } from "../../../core/base/words.ts";
import { joinRecalls, type Recall } from "../../../core/lessons/questions/sitting.ts";
import { ROWS } from "../../../core/work/table.ts";
import { slot } from "../../storage/store.ts";

/** Oldest first. */
export function recallsOf(question: string): Recall[] {
  return joinRecalls(slot(ROWS.recalls, question).get() ?? []);
}

export function addRecall(question: string, isRight: boolean): void {
  slot(ROWS.recalls, question).set(joinRecalls(recallsOf(question), [{ at: Date.now(), isRight }]));
}

export function whenText(days: number): string {
  if (days <= 0) return "today";
  return days === 1 ? "tomorrow" : `in ${counted(days, "day")}`;
}
