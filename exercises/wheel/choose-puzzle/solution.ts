const PUZZLES = [
  "FRESH ORANGE JUICE",
  "THE MILKY WAY",
  "HOT AIR BALLOON",
  "BUTTERED POPCORN",
  "GRAND PIANO",
];

/** Gives one of the puzzles, at random. */
function choosePuzzle(): string {
  return PUZZLES[randomInt(0, PUZZLES.length - 1)];
}
