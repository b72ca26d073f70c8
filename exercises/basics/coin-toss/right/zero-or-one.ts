console.log("Heads or tails?");
const side = Math.floor(Math.random() * 2);
if (side === 0) {
  console.log("It's tails.");
} else {
  console.log("It's heads.");
}
