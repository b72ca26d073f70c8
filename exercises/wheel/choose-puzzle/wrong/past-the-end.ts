// expect: choosePuzzle() should return one of the puzzles
// cause: The last index is one less than the length. Past it there is only undefined.
const PUZZLES = [
  "FRESH ORANGE JUICE",
  "THE MILKY WAY",
  "HOT AIR BALLOON",
  "BUTTERED POPCORN",
  "GRAND PIANO",
];

function choosePuzzle(): string {
  return PUZZLES[randomInt(0, PUZZLES.length)];
}
