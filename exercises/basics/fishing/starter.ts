/**
 * Returns the weight of a new fish: a random whole number from 1 to 6.
 * @example catchFish() gives 4
 */
function catchFish(): number {
  // To do.
  return 5;
}

/** Tells the player how many coins they have earned. */
function showTotal(total: number): void {
  console.log("To do: show the total", total);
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
  }

  // 3. Show the total. (rule 4)
  showTotal(total);
}

main();
