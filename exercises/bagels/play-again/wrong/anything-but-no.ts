// expect: After an empty answer, playAgain should return false, but it returned true
// cause: Every answer except no counts as yes. Only one that starts with y should.
/** Asks once, and returns whether the player wants another round. */
function playAgain(): boolean {
  const answer = prompt("Do you want to play again? (yes or no)");
  return !answer.toLowerCase().startsWith("n");
}
