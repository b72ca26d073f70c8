function drinkPotion(): void {
  health += 20;
}

let health = Number(prompt("Health?"));
const potions = Number(prompt("How many potions?"));
for (let count = 1; count <= potions; count++) {
  drinkPotion();
}
console.log(`Your health is ${health}.`);
