// expect: showFind(4) should say "you find 4", but it said "You find ${coins} coins!"
function showFind(coins: number): void {
  console.log("You find ${coins} coins!");
}
