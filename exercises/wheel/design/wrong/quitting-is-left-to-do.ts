// expect: Find a step that should end the game
/** Plays the game. */
function main(): void {
  // 1. Set up the game. (rule 1)
  let total = 0;
  let playing = true;
  /** Shows the board. */
  function show() { console.log("To do", total); }
  /** Spins the wheel. */
  function spinTurn() {
    // 2.3 Bankrupt on 0, or else call a consonant. (rules 4, 5)
  }
  /** Sells a vowel. */
  function vowelTurn() {
    // 2.4 Sell a vowel for $200. (rule 6)
  }
  // 2. Play rounds. (rule 8)
  while (playing) {
    // 2.1 Show the board. (rule 2)
    show();
    // 2.2 Get a choice. (rule 3)
    const c = getMenuOption();
    if (c === 1) { spinTurn(); }
    else if (c === 2) { vowelTurn(); }
    else if (c === 3) {
      // 2.5 Take a guess. (rule 7)
      console.log("To do: guess");
    } else { console.log("To do: quit"); }
  }
  // 3. Show the winnings. (rule 9)
  console.log(total);
}
main();
