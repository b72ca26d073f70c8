const cost = Number(prompt("Price?")) * Number(prompt("Count?"));
const change = Number(prompt("Paid?")) - cost;
console.log(`Your change is ${change} coins, as the cost is ${cost}.`);
