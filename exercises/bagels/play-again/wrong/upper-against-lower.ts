// expect: After the answer "y", playAgain should return true, but it returned false
// cause: The answer is made upper case, and then compared with a lower-case letter, so it never matches.
/** Asks once, and returns whether the player wants another round. */
function playAgain(): boolean {
  const answer = prompt("Do you want to play again? (yes or no)");
  return answer.toUpperCase().startsWith("y");
}
