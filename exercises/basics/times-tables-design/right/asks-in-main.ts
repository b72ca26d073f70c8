// Picks a number for a question.
// Example: pick() gives 2
function pick(): number {
  return Math.floor(Math.random() * 8) + 2;
}

/**
 * Gives the last words of the game.
 * @example verdict(3) gives "draw"
 * @example verdict(6) gives "you win"
 */
function verdict(right: number): string {
  // To do.
  return "draw";
}

/** The player tries to get more than half of six answers right. */
function main(): void {
  const right: number[] = [];
  // 1. Six questions. (rule 1)
  for (let n = 0; n < 6; n++) {
    // 1.1 Make the question. (rule 2)
    const a = pick();
    const b = pick();
    if (Number(prompt(`${a} x ${b}`)) === a * b) {
      // 1.2 Keep a right answer. (rule 3)
      right.push(a * b);
    } else {
      // 1.3 Correct a wrong one. (rule 4)
      console.log("To do");
    }
  }
  // 2. Show the points. (rule 5)
  console.log(right.length, 6 - right.length);
  // 3. Say who won. (rule 6)
  console.log(verdict(right.length));
}

main();
