// expect: showFind(6) should say "you find 6", but it said "you find 4"
// cause: The message always has the same number. Use the parameter.
function showFind(coins: number): void {
  console.log(`You find 4 coins!`);
}
