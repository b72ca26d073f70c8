const bags = Number(prompt("Coins?")) / 10;
console.log("You can fill", Math.floor(bags));
