const RESULTS = 11;
const SMALLEST = 10;

const coins = Math.floor(Math.random() * RESULTS) + SMALLEST;
console.log(`The chest holds ${coins} coins.`);
