const BAG_SIZE = 10;

const coins = Number(prompt("How many coins?"));
const bags = coins / BAG_SIZE;
console.log(`You can fill ${bags} bags.`);
