const PUZZLES = [
  "FRESH ORANGE JUICE",
  "THE MILKY WAY",
  "HOT AIR BALLOON",
  "BUTTERED POPCORN",
  "GRAND PIANO",
];

function choosePuzzle(): string {
  return PUZZLES[Math.floor(Math.random() * PUZZLES.length)];
}
