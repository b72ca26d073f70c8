// expect: ?
// cause: ${...} only works between backticks.
function showFind(coins: number): void {
  console.log("You find ${coins} coins!");
}
