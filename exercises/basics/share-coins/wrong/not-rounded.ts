// expect: After the answer "14", the program should say "each gets 4"
// cause: The share has decimals. Round it down with Math.floor.
const FRIENDS = 3;
const coins = Number(prompt("How many coins?"));
console.log(`Each gets ${(coins / FRIENDS)}`);
console.log(`${coins % FRIENDS} left over`);
