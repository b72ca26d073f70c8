// expect: After the answer "Yeah!", playAgain should return true, but it returned false
// cause: Only certain whole answers count as yes. Any answer that starts with y should.
/** Asks once, and returns whether the player wants another round. */
function playAgain(): boolean {
  const answer = prompt("Do you want to play again? (yes or no)");
  return ["y", "yes"].includes(answer.toLowerCase());
}
