let player = 0;
let computer = 0;

/** Plays one question, and gives somebody the point. */
function playQuestion(): void {
  console.log("To do: a question");
}

/** Ends the duel. */
function finish(): void {
  console.log("To do: the ending", player, computer);
}

/** A quiz of six multiplications. */
function main(): void {
  // 1. Repeat six times (rule 1)
  let asked = 0;
  while (asked < 6) {
    // 1.1 Play a question (rules 2, 3 and 4)
    playQuestion();
    // 1.2 Count it
    asked++;
  }
  // 2. Finish (rules 5 and 6)
  finish();
}

main();
