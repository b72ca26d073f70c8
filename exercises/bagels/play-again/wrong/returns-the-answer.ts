// expect: After the answer "y", playAgain should return true, but it returned "y"
// cause: The answer itself is returned. Return true or false.
/** Asks once, and returns whether the player wants another round. */
function playAgain(): boolean {
  const answer = prompt("Do you want to play again? (yes or no)");
  return answer.toLowerCase();
}
