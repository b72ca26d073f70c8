/** Tells the player what is in the chest. */
function showChest(gems: number, coins: number): void {
  console.log(`The chest holds ${gems} gems and ${coins} coins.`);
}

const coinsFound = Number(prompt("How many coins?"));
const gemsFound = Number(prompt("How many gems?"));
showChest(gemsFound, coinsFound);
