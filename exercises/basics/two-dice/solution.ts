const SIDES = 6;

const first = Math.floor(Math.random() * SIDES) + 1;
const second = Math.floor(Math.random() * SIDES) + 1;
console.log(`The first die is ${first}`);
console.log(`The second die is ${second}`);
console.log(`The total is ${first + second}`);
