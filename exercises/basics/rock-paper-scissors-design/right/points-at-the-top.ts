let wins = 0;
let losses = 0;

/**
 * Tells whether somebody has three points.
 * @example isOver() gives true when wins = 3
 */
function isOver(): boolean {
  // To do.
  return true;
}

// Takes both picks.
function takePicks(): void {}

// Works out the result, and shows the points.
function score(): void {
  console.log("To do");
}

// A match against the computer.
function main(): void {
  // 1 Go on until it is over (rule 5)
  while (!isOver()) {
    // 1.1 Both choose (rule 1) (rule 2)
    takePicks();
    // 1.2 Score the round (rules 3 and 4)
    score();
  }
  // 2 Say who won (rule 6)
  console.log(wins > losses);
}

main();
