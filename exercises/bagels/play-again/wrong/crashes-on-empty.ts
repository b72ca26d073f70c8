// expect: After an empty answer, playAgain stopped with an error
// cause: An empty answer has no first character, so there is nothing to make lower case. Change the case of the whole answer first.
/** Asks once, and returns whether the player wants another round. */
function playAgain(): boolean {
  const answer = prompt("Do you want to play again? (yes or no)");
  return answer[0].toLowerCase() === "y";
}
