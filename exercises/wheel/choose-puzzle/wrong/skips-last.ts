// expect: should be equally likely.
// cause: randomInt includes both ends, and your upper end stops short of the last item.
const PUZZLES = [
  "FRESH ORANGE JUICE",
  "THE MILKY WAY",
  "HOT AIR BALLOON",
  "BUTTERED POPCORN",
  "GRAND PIANO",
];

function choosePuzzle(): string {
  return PUZZLES[randomInt(0, PUZZLES.length - 2)];
}
