// expect: showFind(6) should say "you find 6", but it said "you find 4"
function showFind(coins: number): void {
  console.log(`You find 4 coins!`);
}
