function showFind(coins: number): void {
  console.log("You find", coins, "gold");
}
