/** Picks the puzzle, and clears the total, the chances and the letters. */
function setUp(): void {
  console.log("To do: set up");
}

/** Plays rounds until the game is over. */
function playRounds(): void {
  // 2.1 Show the board (rule 2)
  // 2.2 Get a choice (rule 3)
  // 2.3 Spin (rules 4 and 5)
  // 2.4 Sell a vowel (rule 6)
  // 2.5 Check a guess (rule 7)
}

/** Says goodbye. */
function finish(): void {}

/** One game. */
function main(): void {
  // 1. Set up (rule 1)
  setUp();
  // 2. Play (rules 2-8)
  playRounds();
  // 3. Finish (rule 9)
  finish();
}

main();
