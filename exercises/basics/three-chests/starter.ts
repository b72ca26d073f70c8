// 1. Start the total at 0.
let total = 0;

// 2. For each of the three chests:
let coins = 0;
for (let chest = 1; chest <= 3; chest++) {
  // 2.1 Ask for its coins.
  coins = Number(prompt(`Coins in chest ${chest}?`));
  // 2.2 Add them to the total.
}

// 3. Print the total.
console.log(`The total is ${total}`);
