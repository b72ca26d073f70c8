const QUESTIONS = 6;
const LOWEST = 2;
const HIGHEST = 9;

/**
 * Returns a random whole number from LOWEST to HIGHEST.
 * @example pickNumber() gives 9
 */
function pickNumber(): number {
  return Math.floor(Math.random() * (HIGHEST - LOWEST + 1)) + LOWEST;
}

/**
 * Asks one question, and returns true if the player's answer is right.
 * @example askQuestion(3, 4) gives true when the player types "12"
 */
function askQuestion(first: number, second: number): boolean {
  const answer = Number(prompt(`What is ${first} x ${second}?`));
  if (answer === first * second) {
    console.log("Well done!");
    return true;
  }
  console.log(`Wrong. The answer is ${first * second}.`);
  return false;
}

/** Shows the points, and says who wins. */
function showResult(player: number, computer: number): void {
  console.log(`You have ${player}, and the computer has ${computer}.`);
  if (player > computer) {
    console.log("You win the duel!");
  } else if (player < computer) {
    console.log("You lose the duel.");
  } else {
    console.log("It is a draw.");
  }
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
