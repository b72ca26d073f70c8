const price = Number(prompt("Price?"));
const count = Number(prompt("Count?"));
const paid = Number(prompt("Paid?"));
console.log(`The cost is ${price} * ${count} = ${price * count}`);
console.log(`The change is ${paid} - ${price * count} = ${paid - price * count}`);
