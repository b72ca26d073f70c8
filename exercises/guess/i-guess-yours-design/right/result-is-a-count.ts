/**
 * Plays, and gives the number of guesses, or 0 if no number fits.
 * @example search(1, 1) gives 1 when the player types "right"
 */
function search(from: number, to: number): number {
  // 2.1 Say a guess that halves what is left. (rules 3 and 4)
  // 2.2 Get a proper reply. (rule 2)
  // To do.
  return 3;
}

/** Tells the player what to do. */
function explain(): void {
  console.log("To do: explain");
}

/** The computer hunts for the player's number. */
function main(): void {
  // 1. Have the player think of a number. (rule 1)
  explain();
  // 2. Search for it.
  const count = search(1, 100);
  if (count > 0) {
    // 3. Tell the count. (rule 5)
    console.log("Found it in", count);
  } else {
    // 4. Complain. (rule 6)
    console.log("Impossible");
  }
}

main();
