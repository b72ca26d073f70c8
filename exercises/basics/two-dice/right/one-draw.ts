const pair = Math.floor(Math.random() * 36);
const a = Math.floor(pair / 6) + 1;
const b = (pair % 6) + 1;
console.log(`Total is ${a + b}. First die is ${a}. Second die is ${b}.`);
