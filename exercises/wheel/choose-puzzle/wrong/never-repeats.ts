// expect: A call hardly ever gave the same as the call before it
// cause: The last puzzle is remembered and left out. Pick from all five each time.
const PUZZLES = ["FRESH ORANGE JUICE", "THE MILKY WAY", "HOT AIR BALLOON", "BUTTERED POPCORN", "GRAND PIANO"];
let last = 0;

function choosePuzzle(): string {
  last = (last + randomInt(1, 4)) % PUZZLES.length;
  return PUZZLES[last];
}
