const BAG_SIZE = 10;

const coins = Number(prompt("How many coins?"));
const bags = Math.floor(coins / BAG_SIZE);
console.log(`You can fill ${bags} bags.`);
