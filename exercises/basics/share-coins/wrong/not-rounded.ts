// expect: ?
// cause: The share has decimals. Round it down with Math.floor.
const FRIENDS = 3;
const coins = Number(prompt("How many coins?"));
console.log(`Each gets ${(coins / FRIENDS)}`);
console.log(`${coins % FRIENDS} left over`);
