/** Asks how many horses there are, and returns the answer. */
function readHorses(): number {
  return Number(prompt("How many horses?"));
}

/** Returns the price of crossing with this many horses. */
function getPrice(horses: number): number {
  const basePrice = 5;
  const horsePrice = 3;
  return basePrice + horses * horsePrice;
}

/** Tells the player the price. */
function showPrice(price: number): void {
  console.log(`The price is ${price} coins.`);
}

// Write main around this plan, and then call it.

  // 1. Read the number of horses.
  // 2. Work out the price.
  // 3. Show the price.
