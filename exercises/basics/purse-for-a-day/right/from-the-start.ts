const start = Number(prompt("Coins?"));
console.log("MORNING", 2 * start);
console.log("NOON", 2 * start - 3);
console.log("EVENING", 4 * start - 6);
