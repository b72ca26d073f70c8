// expect: at least 3 functions of your own besides main, and you have none

/** Plays the game. */
function main(): void {
  // 1. Set up and show. (rules 1-3)
  console.log("To do");
  // 2. Spin and buy. (rules 4-6)
  console.log("To do");
  // 3. Guess and finish. (rules 7-9)
  console.log("To do");
}

main();
