const morning = Number(prompt("Coins?")) * 2;
const noon = morning - 3;
console.log(`Morning ${morning}, noon ${noon}, evening ${noon * 2}`);
