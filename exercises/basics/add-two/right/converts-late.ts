const a = prompt("Bag 1");
const b = prompt("Bag 2");
console.log("Total is:", Number(a) + Number(b));
