// expect: choosePuzzle() should return one of the puzzles
// cause: That is the index. Use it to fetch the item from the array.
const PUZZLES = [
  "FRESH ORANGE JUICE",
  "THE MILKY WAY",
  "HOT AIR BALLOON",
  "BUTTERED POPCORN",
  "GRAND PIANO",
];

function choosePuzzle(): string {
  return randomInt(0, PUZZLES.length - 1);
}
