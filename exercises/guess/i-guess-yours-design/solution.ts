const LOWEST = 1;
const HIGHEST = 100;

/**
 * Returns the whole number in the middle of a range.
 * @example getMiddle(1, 100) gives 50
 * @example getMiddle(7, 7) gives 7
 */
function getMiddle(low: number, high: number): number {
  // To do.
  return 50;
}

/**
 * Asks until the reply is low, high or right, and returns it.
 * @example readReply() gives "low" when the player types "maybe", "low"
 */
function readReply(): string {
  // To do.
  return "right";
}

/** The player thinks of a number, and the computer finds it. */
function main(): void {
  // 1. Start with every number possible. (rule 1)
  console.log(`Think of a whole number from ${LOWEST} to ${HIGHEST}.`);
  let low = LOWEST;
  let high = HIGHEST;
  let guessesMade = 0;
  let found = false;

  // 2. Guess until it is found, or no number is left.
  while (!found && low <= high) {
    // 2.1 Guess the middle. (rule 4)
    const guess = getMiddle(low, high);
    guessesMade++;
    console.log(`My guess is ${guess}.`);

    // 2.2 Read the reply. (rule 2)
    const reply = readReply();

    // 2.3 Keep only the numbers that fit. (rule 3)
    if (reply === "low") {
      low = guess + 1;
    } else if (reply === "high") {
      high = guess - 1;
    } else {
      found = true;
    }
  }

  // 3. Say how it ended. (rules 5 and 6)
  if (found) {
    console.log(`I found it in ${guessesMade} guesses.`);
  } else {
    console.log("That is impossible. No number fits your replies.");
  }
}

main();
