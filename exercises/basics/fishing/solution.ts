const HEAVIEST = 6;
const COINS_FOR_A_KILO = 10;

/**
 * Returns the weight of a new fish: a random whole number from 1 to 6.
 * @example catchFish() gives 4
 */
function catchFish(): number {
  return rollDie(HEAVIEST);
}

/**
 * Returns the coins that a fish earns.
 * @example priceOf(3) gives 30
 * @example priceOf(2) gives 0
 */
function priceOf(kilos: number): number {
  if (kilos < 3) {
    return 0;
  }
  return kilos * COINS_FOR_A_KILO;
}

/** Tells the player how many coins they have earned. */
function showTotal(total: number): void {
  console.log(`Your total is ${total} coins.`);
}

/** The player catches fish, and sells the big ones. */
function main(): void {
  // 1. Start with no coins.
  let total = 0;

  // 2. Fish while the player wants to. (rule 1)
  while (prompt("Do you want to fish?") === "yes") {
    // 2.1 Catch a fish, and show its weight. (rule 2)
    const kilos = catchFish();
    console.log(`You catch a fish of ${kilos} kilos.`);
    // 2.2 Sell the fish. (rule 3)
    total += priceOf(kilos);
  }

  // 3. Show the total. (rule 4)
  showTotal(total);
}

main();
