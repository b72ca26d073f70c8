const start = Number(prompt("Health?"));
const bitten = start - 4;
const healed = bitten + 10;
console.log("After the bite you have", bitten);
console.log("After the potion you have", healed);
