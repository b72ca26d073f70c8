// expect: should be equally likely.
// cause: The first item is at index 0, so it is never picked.
const PUZZLES = [
  "FRESH ORANGE JUICE",
  "THE MILKY WAY",
  "HOT AIR BALLOON",
  "BUTTERED POPCORN",
  "GRAND PIANO",
];

function choosePuzzle(): string {
  return PUZZLES[randomInt(1, PUZZLES.length - 1)];
}
