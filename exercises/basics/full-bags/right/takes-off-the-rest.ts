const coins = Number(prompt("Coins?"));
console.log(`With ${coins} coins you can fill ${(coins - (coins % 10)) / 10} bags.`);
