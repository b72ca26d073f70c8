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

/** Tells the player what it costs to cross the bridge. */
function main(): void {
  const horses = readHorses();
  const price = getPrice(horses);
  showPrice(price);
}

main();
