const DEPTH = 10;

/** Returns how far the frog still has to go. It is never less than 0. */
function metresLeft(height: number): number {
  if (height > DEPTH) {
    return 0;
  }
  return DEPTH - height;
}

/** The player helps a frog out of a well, in as few turns as possible. */
function main(): void {
  // 1. Start at the bottom.
  let height = 0;
  let turns = 0;

  // 2. Take turns while the frog is in the well.
  while (height < DEPTH) {
    // 2.1 Ask for a move.
    const move = prompt("Climb or jump?");

    // 2.2 Move the frog.

    // 2.3 Count the turn, and say how far is left.
    turns++;
    console.log(`${metresLeft(height)} metres left.`);
  }

  // 3. Say how many turns it took.
  console.log(`The frog is out! That took ${turns} turns.`);
}

main();
