const secret = Number(prompt("Your secret number?"));
const first = Math.floor(secret / 10);
const last = secret % 10;

console.log("Small:", secret <= 50);
console.log("Odd:", secret % 2 !== 0);
console.log("Twins:", first === last);
console.log("Downhill:", first > last);
