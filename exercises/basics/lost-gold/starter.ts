let gold = 10;

/** Adds some coins to the player's gold. */
function collect(coins: number): void {
  let gold = 0;
  gold += coins;
}

collect(Number(prompt("Coins in the first chest?")));
collect(Number(prompt("Coins in the second chest?")));
console.log(`You have ${gold} gold.`);
