console.log("Buy 5 for a free map!");
const cost = Number(prompt("Apples?")) * 3;
console.log(`THE COST IS ${cost}`);
if (cost >= 15) console.log("FREE MAP");
console.log("GOODBYE");
