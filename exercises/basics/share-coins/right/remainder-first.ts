const n = Number(prompt("Coins?"));
const rest = n % 3;
console.log("Each gets", (n - rest) / 3, "with", rest, "leftover.");
