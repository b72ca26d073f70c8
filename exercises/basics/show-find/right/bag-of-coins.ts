function showFind(coins: number): void {
  console.log(`You find a dusty bag of ${coins} coins!`);
}
