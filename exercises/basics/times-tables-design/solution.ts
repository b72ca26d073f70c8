const QUESTIONS = 6;

/**
 * Returns a random whole number from 2 to 9.
 * @example pickNumber() gives 9
 */
function pickNumber(): number {
  // To do.
  return 3;
}

/**
 * Asks one question, replies, and returns true if the player's answer is right.
 * @example askQuestion(3, 4) gives true when the player types "12"
 * @example askQuestion(3, 4) gives false when the player types "7"
 */
function askQuestion(first: number, second: number): boolean {
  // To do.
  return true;
}

/** Shows the points, and says who wins. */
function showResult(player: number, computer: number): void {
  console.log("To do: show the result", player, computer);
}

/** The player answers times-table questions, to win more points than the computer. */
function main(): void {
  // 1. Start with no points.
  let points = 0;
  // 2. Ask the questions. (rule 1)
  for (let question = 1; question <= QUESTIONS; question++) {
    // 2.1 Pick two numbers. (rule 2)
    const first = pickNumber();
    const second = pickNumber();
    // 2.2 Ask, and count a right answer. (rules 3 and 4)
    if (askQuestion(first, second)) {
      points++;
    }
  }
  // 3. Show the result. The computer has all the other points. (rules 5 and 6)
  showResult(points, QUESTIONS - points);
}

main();
