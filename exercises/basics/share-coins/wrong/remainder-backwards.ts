// expect: ?
// cause: The remainder is the wrong way round. The coins go before the %.
const FRIENDS = 3;
const coins = Number(prompt("How many coins?"));
console.log(`Each gets ${Math.floor(coins / FRIENDS)}`);
console.log(`${FRIENDS % coins} left over`);
