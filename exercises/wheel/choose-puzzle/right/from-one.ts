const PUZZLES = [
  "FRESH ORANGE JUICE",
  "THE MILKY WAY",
  "HOT AIR BALLOON",
  "BUTTERED POPCORN",
  "GRAND PIANO",
];

function choosePuzzle(): string {
  const place = randomInt(1, PUZZLES.length);
  return PUZZLES[place - 1];
}
