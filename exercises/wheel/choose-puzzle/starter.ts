const PUZZLES = [
  "FRESH ORANGE JUICE",
  "THE MILKY WAY",
  "HOT AIR BALLOON",
  "BUTTERED POPCORN",
  "GRAND PIANO",
];

/** Gives one of the puzzles, at random. */
function choosePuzzle(): string {
  // To do.
  return "";
}

/** Tests choosePuzzle. */
function main(): void {
  for (let i = 0; i < 20; i += 1) {
    console.log(choosePuzzle());
  }
}

main();
