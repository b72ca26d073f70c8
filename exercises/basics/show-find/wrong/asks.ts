// expect: showFind(4) should ask nothing, but it called prompt
// cause: The number arrives in the parameter, so there is no need to ask for it.
function showFind(coins: number): void {
  coins = Number(prompt("Coins?"));
  console.log(`You find ${coins} coins!`);
}
