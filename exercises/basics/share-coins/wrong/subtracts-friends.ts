// expect: After the answer "14", the program should say "2 left over", but it said "11 left over"
// cause: Taking away 3 does not give what remains. Use % for that.
const FRIENDS = 3;
const coins = Number(prompt("How many coins?"));
console.log(`Each gets ${Math.floor(coins / FRIENDS)}`);
console.log(`${coins - FRIENDS} left over`);
