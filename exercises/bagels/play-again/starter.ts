/** Asks once, and returns whether the player wants another round. */
function playAgain(): boolean {
  // 3. Ask whether to play again.
  return false;
}

// Test call.
console.log(playAgain());
