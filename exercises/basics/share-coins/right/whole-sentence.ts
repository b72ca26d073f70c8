const coins = Number(prompt("How many coins?"));
console.log(`Each gets ${Math.floor(coins / 3)}, and ${coins % 3} gold coins are left over.`);
