// Asks the player whether to go on.
// Example: wantsToFish() gives true when the player types "yes"
function wantsToFish(): boolean {
  return false;
}

// Catches one fish. Example: catchFish() gives 2
function catchFish(): number {
  return 2;
}

/**
 * Sells a whole basket.
 * @example sellAll([5, 2, 3]) gives 80
 */
function sellAll(basket: number[]): number {
  // To do.
  return 0;
}

/** A day by the lake. */
function main(): void {
  // 1. Fill the basket (rules 1 and 2)
  const basket: number[] = [];
  while (wantsToFish()) basket.push(catchFish());
  // 2. Go to the market (rules 3 and 4)
  console.log(sellAll(basket));
}

main();
