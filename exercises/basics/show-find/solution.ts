/** Tells the player how many coins they have found. */
function showFind(coins: number): void {
  console.log(`You find ${coins} coins!`);
}
