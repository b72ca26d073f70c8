const bite = 4;
const potion = 10;

// 1. Ask for the health.
let health = Number(prompt("How much health do you have?"));

// 2. Take the bite away from the health.
health = health - bite;
console.log(`After the bite: ${health}`);

// 3. Add the potion to the health.
health = health + potion;
console.log(`After the potion: ${health}`);
