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
  /** A quiz stays done when it is taken again. A review never is. */
  done: boolean;
}

/** Of two sittings, the later stands. Two states of one sitting keep the answers of both, so that none is asked twice. */
export function joinSittings(held: Sitting, sent: Sitting): Sitting {
  const done = held.done || sent.done;
  if (held.startedAt !== sent.startedAt) return { ...(held.startedAt > sent.startedAt ? held : sent), done };
  const items = sent.items.map((item) => {
    const other = held.items.find(({ id }) => id === item.id);
    const isBehind = item.result === "open" && (other?.result !== "open" || item.typed.length === 0);
    return other && isBehind ? other : item;
  });
  return { ...sent, items, position: Math.max(held.position, sent.position), done };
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
