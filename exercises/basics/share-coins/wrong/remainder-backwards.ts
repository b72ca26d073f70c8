// expect: After the answer "14", the program should say "2 left over", but it said "3 left over"
// cause: The remainder is the wrong way round. The coins go before the %.
const FRIENDS = 3;
const coins = Number(prompt("How many coins?"));
console.log(`Each gets ${Math.floor(coins / FRIENDS)}`);
console.log(`${FRIENDS % coins} left over`);
