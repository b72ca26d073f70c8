/** Asks once, and returns whether the player wants another round. */
function playAgain(): boolean {
  const answer = prompt("Do you want to play again? (yes or no)");
  return answer.toLowerCase().startsWith("y");
}
