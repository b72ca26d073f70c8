/** Plays Bagels until the player has had enough. */
function main(): void {
  // 1. Explain the clues.

  // 2. Play a round.

  // 3. Ask whether to play again.
}

main();
