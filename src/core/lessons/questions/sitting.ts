/** What is saved of a learner's answers. */

export interface SittingItem {
  /** The question's. */
  id: string;
  variant: number;
  /** The text of its fields. */
  typed: string[];
  result: "open" | "right" | "missed";
}

/** One go at a quiz, or one day's review. */
export interface Sitting {
  /** Milliseconds since 1970. */
  startedAt: number;
  items: SittingItem[];
  /** The item on show. One past the last is the result. */
  position: number;
  /** A quiz stays done when it is taken again. A review never is, so that a new day's wins a merge. */
  done: boolean;
}

/** One answer to one question. */
export interface Recall {
  at: number;
  isRight: boolean;
}

/** Older answers than these hardly move the next review. */
const MOST_RECALLS = 30;

/** Every answer once, oldest first, in whatever order the lists are joined. */
export function joinRecalls(...lists: (readonly Recall[])[]): Recall[] {
  const all = new Map(lists.flat().map((recall) => [`${recall.at} ${recall.isRight}`, recall]));
  return [...all.values()]
    .sort((a, b) => a.at - b.at || Number(b.isRight) - Number(a.isRight))
    .slice(-MOST_RECALLS);
}
