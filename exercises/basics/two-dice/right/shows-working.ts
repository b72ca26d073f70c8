const a = 1 + Math.floor(6 * Math.random());
console.log(`First die is ${a}.`);
const b = 6 - Math.floor(6 * Math.random());
console.log(`Second die is ${b}.`);
console.log(`Total is ${a} + ${b} = ${a + b}`);
