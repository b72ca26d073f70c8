const coins = prompt("Coins?");
console.log(`You had ${coins}. You now have ${5 + Number(coins)}!`);
