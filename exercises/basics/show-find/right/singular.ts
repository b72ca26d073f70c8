function showFind(coins: number): void {
  console.log(`You find ${coins} ${coins === 1 ? "coin" : "coins"}.`);
}
