/** The facts of the word-puzzle game, as its tasks state them. */
export const PUZZLES = [
  "FRESH ORANGE JUICE",
  "THE MILKY WAY",
  "HOT AIR BALLOON",
  "BUTTERED POPCORN",
  "GRAND PIANO",
];
export const WEDGES = [0, 100, 200, 300, 500, 900];
export const VOWEL_PRICE = 200;
export const CHANCES = 5;
