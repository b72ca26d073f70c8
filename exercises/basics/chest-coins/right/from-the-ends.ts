const low = 10;
const high = 20;
const coins = low + Math.floor(Math.random() * (high - low + 1));
console.log(`It could be 10 to 20. This chest holds ${coins}!`);
