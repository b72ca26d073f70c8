/** Returns the health after one potion. */
function drinkPotion(health: number): number {
  const strength = 20;
  return health + strength;
}

let health = Number(prompt("Health?"));
const potions = Number(prompt("How many potions?"));
for (let count = 1; count <= potions; count++) {
  health = drinkPotion(health);
}
console.log(`Your health is ${health}.`);
