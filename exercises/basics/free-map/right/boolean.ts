const PRICE = 3;

// 1. Read the number of apples.
const apples = Number(prompt("How many apples?"));

// 2. Say the cost.
console.log(`The cost is ${apples * PRICE} coins.`);

// 3. Give a map for 5 apples or more.
const isBig = apples > 4;
if (isBig) {
  console.log("You get a free map!");
}

// 4. Say goodbye.
console.log("Goodbye.");
