const PRICE = 3;

// 1. Read the number of apples.
const apples = Number(prompt("How many apples?"));

// 2. Say the cost.
console.log(`The cost is ${apples * PRICE} coins.`);

// 3. (What is the missing step?)


// 4. Say goodbye.
console.log("Goodbye.");
