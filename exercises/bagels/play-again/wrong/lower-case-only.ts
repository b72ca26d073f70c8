// expect: After the answer "Y", playAgain should return true, but it returned false
// cause: A capital Y is not accepted. Make the answer lower case first.
/** Asks once, and returns whether the player wants another round. */
function playAgain(): boolean {
  const answer = prompt("Do you want to play again? (yes or no)");
  return answer.startsWith("y");
}
