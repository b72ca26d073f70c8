const PUZZLES = [
  "FRESH ORANGE JUICE",
  "THE MILKY WAY",
  "HOT AIR BALLOON",
  "BUTTERED POPCORN",
  "GRAND PIANO",
];

function choosePuzzle(): string {
  let index = randomInt(0, 9);
  while (index >= PUZZLES.length) index = randomInt(0, 9);
  return PUZZLES[index];
}
