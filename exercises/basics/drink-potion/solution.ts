/** Returns the health after one potion. */
function drinkPotion(health: number): number {
  return health + 20;
}

let health = Number(prompt("Health?"));
const potions = Number(prompt("How many potions?"));
for (let count = 1; count <= potions; count++) {
  health = drinkPotion(health);
}
console.log(`Your health is ${health}.`);
