const text = prompt("Coins?");
const coins: number = Number(text);
console.log("You now have", coins + 5);
