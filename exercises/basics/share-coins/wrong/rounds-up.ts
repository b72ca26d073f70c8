// expect: After the answer "14", the program should say "each gets 4", but it said "each gets 5"
// cause: The share is rounded to the nearest number, which may be too many. Use Math.floor.
const FRIENDS = 3;
const coins = Number(prompt("How many coins?"));
console.log(`Each gets ${Math.round(coins / FRIENDS)}`);
console.log(`${coins % FRIENDS} left over`);
