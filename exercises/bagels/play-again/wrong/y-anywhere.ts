// expect: After the answer "okay", playAgain should return false, but it returned true
// cause: A y anywhere in the answer counts as yes. Look only at the start.
/** Asks once, and returns whether the player wants another round. */
function playAgain(): boolean {
  const answer = prompt("Do you want to play again? (yes or no)");
  return answer.toLowerCase().includes("y");
}
