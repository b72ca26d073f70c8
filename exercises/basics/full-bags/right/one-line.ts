console.log("YOU CAN FILL " + Math.floor(Number(prompt("Coins?")) / 10));
