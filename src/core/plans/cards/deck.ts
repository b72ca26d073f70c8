import { wordsIn } from "../../base/words.ts";

/** A step that is ready to play, because a few lines of reference code stand behind it. */
export interface Card {
  text: string;
  code: string;
  /** The names of the values that its code uses, and of those that it gives a start, as `count = 0` does. */
  needs: string[];
  sets: string[];
  /** In some turns, the game's rules leave it open whether this card is played. */
  isOptional?: true;
}

/** A card that stands for finer ones. It plays as they would, and is opened into them before the plan passes. */
export interface CoarseCard {
  text: string;
  /** The source of a plan. */
  plan: string;
}

export interface Question {
  text: string;
  /** An expression. */
  code: string;
  needs: string[];
}

/** All that the plans of one exercise are made of. */
export interface Deck {
  /** The whole game, which a plan refines. */
  sentence: string;
  /** What the game remembers: each name in the cards' code, with the words that a learner sees, such as "the count". */
  values: Record<string, string>;
  cards: Card[];
  coarse: CoarseCard[];
  questions: Question[];
}

/** The card that every deck has. */
export const STOP = "Stop repeating";

/** Equal for two texts that differ only in case, spacing or punctuation. */
export function keyOf(text: string): string {
  return wordsIn(text).join(" ");
}

export function findByText<Item extends { text: string }>(
  items: readonly Item[],
  text: string,
): Item | undefined {
  const key = keyOf(text);
  return items.find((item) => keyOf(item.text) === key);
}
