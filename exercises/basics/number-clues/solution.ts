const GROUP_SIZE = 10;

const secret = Number(prompt("Your secret number?"));
const first = Math.floor(secret / GROUP_SIZE);
const last = secret % GROUP_SIZE;

console.log("Small:", secret <= 50);
console.log("Odd:", secret % 2 !== 0);
console.log("Twins:", first === last);
console.log("Downhill:", first > last);
