const a = prompt("Price?");
const b = prompt("Count?");
const c = prompt("Paid?");
console.log("Cost is", Number(a) * Number(b), "and change is", Number(c) - Number(a) * Number(b));
