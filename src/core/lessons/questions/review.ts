/** Decides when a question comes back, and which ones to ask today. */
import { type Card, createEmptyCard, fsrs, Rating } from "ts-fsrs";
import { shuffledBy } from "../../base/collections.ts";
import { fromLeastUsedLesson, itemOf, type Pooled } from "./draw.ts";
import type { Recall, SittingItem } from "./sitting.ts";

export const REVIEW_LENGTH = 5;
/** Kept for questions not yet seen, so that a learner who is behind still meets their latest lessons. */
const PLACES_FOR_NEW = 2;
const DAY_MS = 86_400_000;

// Whole days only, since a learner comes once a day at most. A question comes back within a term.
const scheduler = fsrs({ enable_short_term: false, maximum_interval: 90 });

/** Calendar days on the learner's own clock. */
export function daysBetween(from: number, to: number): number {
  const midnight = (at: number): number => new Date(at).setHours(0, 0, 0, 0);
  return Math.round((midnight(to) - midnight(from)) / DAY_MS);
}

/** In how many days the question is due: 0 or less is today. The answers are oldest first. */
export function daysUntilDue(recalls: readonly Recall[], now: number): number {
  let card: Card = createEmptyCard(now);
  for (const { at, isRight } of recalls) {
    // Another computer's clock may be ahead of this one.
    const when = new Date(Math.max(0, Math.min(at, now)));
    card = scheduler.next(card, when, isRight ? Rating.Good : Rating.Again).card;
  }
  return daysBetween(now, card.due.getTime());
}

export interface Reviewable extends Pooled {
  recalls: readonly Recall[];
}

/** Missed questions first, then the most overdue, with some that are new. Empty when nothing is due or new. */
export function drawReview(pool: readonly Reviewable[], now: number, random: () => number): SittingItem[] {
  const seen = pool.filter(({ recalls }) => recalls.length > 0);
  const unseen = shuffledBy(pool, random).filter(({ recalls }) => recalls.length === 0);
  const due = seen
    .map((one) => ({ one, days: daysUntilDue(one.recalls, now), wasRight: one.recalls.at(-1)?.isRight }))
    .filter(({ days }) => days <= 0)
    .sort((a, b) => Number(a.wasRight) - Number(b.wasRight) || a.days - b.days);
  const missed = due.filter(({ wasRight }) => !wasRight).length;
  const room = Math.max(
    REVIEW_LENGTH - Math.min(PLACES_FOR_NEW, unseen.length),
    Math.min(missed, REVIEW_LENGTH),
  );
  const drawn: Pooled[] = due.slice(0, room).map(({ one }) => one);
  for (let count = drawn.length; count < REVIEW_LENGTH; count++) {
    const left = unseen.filter((one) => !drawn.includes(one));
    drawn.push(...fromLeastUsedLesson(left, [...new Set([...seen, ...drawn])]));
  }
  return drawn.map((one) => itemOf(one, random));
}
