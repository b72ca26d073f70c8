const needed = Number(prompt("Leaves?"));
let days = 0;
for (let leaves = 1; leaves < needed; leaves += leaves) days++;
console.log("DAYS", days);
