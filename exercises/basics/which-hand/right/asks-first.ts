const pick = prompt("1 or 2?");
const coin = `${Math.floor(Math.random() * 2 + 1)}`;
console.log("The coin was in hand", coin);
if (pick === coin) console.log("So you found it.");
else console.log("So, bad luck.");
