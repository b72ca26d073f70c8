// expect: ?
// cause: There are three friends to share between.
const FRIENDS = 2;
const coins = Number(prompt("How many coins?"));
console.log(`Each gets ${Math.floor(coins / FRIENDS)}`);
console.log(`${coins % FRIENDS} left over`);
