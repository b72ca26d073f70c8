// 0. Set up the variables
let over: boolean = false;

/** Play one round */
function playRound(): void {
  console.log("To do: Play one round");
  over = isFinished(0);
}

/**
 * Is it the end?
 * For example, isFinished(0) is true and isFinished(3) is false.
 */
function isFinished(chances: number): boolean {
  return true;
}

/** Say who won */
function sayResult(): void {
  console.log("To do: Say who won");
}

/** Guess the phrase to win money. */
function main(): void {
  // 1. Get ready (rule 1)
  // 2. Repeat until the end (rule 8)
    // 2.1 Show the board (rule 2)
    // 2.2 Choose (rule 3)
    // 2.3 Spin (rules 4, 5)
    // 2.4 Buy (rule 6)
    // 2.5 Guess (rule 7)
  do {
    playRound();
  } while (!over);
  // 3. Say who won (rule 9)
  sayResult();
}

main();
