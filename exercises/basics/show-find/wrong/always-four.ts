// expect: ?
// cause: The message always has the same number. Use the parameter.
function showFind(coins: number): void {
  console.log(`You find 4 coins!`);
}
