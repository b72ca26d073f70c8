// expect: After the answer "14", the program should say "each gets 4", but it said "each gets 7"
// cause: There are three friends to share between.
const FRIENDS = 2;
const coins = Number(prompt("How many coins?"));
console.log(`Each gets ${Math.floor(coins / FRIENDS)}`);
console.log(`${coins % FRIENDS} left over`);
