const price = Number(prompt("Price of one candle?"));
const candles = Number(prompt("How many candles?"));
const paid = Number(prompt("How many coins do you pay?"));
const cost = price * candles;
console.log(`The cost is ${cost}`);
console.log(`Your change is ${paid - cost}`);
