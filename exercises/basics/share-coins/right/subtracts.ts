const FRIENDS = 3;
const coins = Number(prompt("How many coins?"));
console.log(`Each gets ${Math.floor(coins / FRIENDS)}`);
console.log(`${coins - FRIENDS * Math.floor(coins / FRIENDS)} left over`);
