const GROWTH = 5;

let inWell = 0;
let goal = 10;

/** Drops coins into the well, and returns how many come back. */
function dropCoins(coins: number): number {
  inWell += coins;
  if (inWell < goal) {
    return 0;
  }
  const gift = inWell;
  inWell = 0;
  goal += GROWTH;
  return gift;
}

function main(): void {
  let coins = Number(prompt("How many coins?"));
  while (coins !== 0) {
    console.log(`You get back ${dropCoins(coins)} coins.`);
    coins = Number(prompt("How many coins?"));
  }
}

main();
