/** Adds 20 to the health. */
function drinkPotion(health: number): void {
  const strength = 20;
  health = health + strength;
}

let health = Number(prompt("Health?"));
const potions = Number(prompt("How many potions?"));
for (let count = 1; count <= potions; count++) {
  drinkPotion(health);
}
console.log(`Your health is ${health}.`);
