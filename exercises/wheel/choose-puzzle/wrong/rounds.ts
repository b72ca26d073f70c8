// expect: should be equally likely.
// cause: Math.round gives the first and last items half the chance of the others.
const PUZZLES = [
  "FRESH ORANGE JUICE",
  "THE MILKY WAY",
  "HOT AIR BALLOON",
  "BUTTERED POPCORN",
  "GRAND PIANO",
];

function choosePuzzle(): string {
  return PUZZLES[Math.round(Math.random() * (PUZZLES.length - 1))];
}
