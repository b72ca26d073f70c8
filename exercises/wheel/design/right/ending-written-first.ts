let chances = 5;
let solved = false;

/**
 * Tells whether the game is over.
 * @example isOver() gives false
 * @example isOver() gives true when chances = 0
 */
function isOver(): boolean {
  return solved || chances === 0;
}

/** Plays one round. */
function playRound(): void {
  console.log("To do: play a round");
  // 2.1 Show the board and the menu. (rules 2, 3)
  // 2.2 Spin. (rules 4, 5)
  // 2.3 Buy a vowel. (rule 6)
  // 2.4 Guess. (rule 7)
}

/** Shows the puzzle and the winnings. */
function showEnding(): void {
  console.log("To do: the ending");
}

/** Plays one game. */
function main(): void {
  // 1. Set up. (rule 1)
  // 2. Play until it is over. (rule 8)
  while (!isOver()) {
    playRound();
  }
  // 3. End. (rule 9)
  showEnding();
}

main();
