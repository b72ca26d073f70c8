/** Drops coins into the well, and returns how many come back. */
function dropCoins(coins: number): number {
  return 0;
}

function main(): void {
  let coins = Number(prompt("How many coins?"));
  while (coins !== 0) {
    console.log(`You get back ${dropCoins(coins)} coins.`);
    coins = Number(prompt("How many coins?"));
  }
}

main();
