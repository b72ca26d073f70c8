let left = 10;
const moves: string[] = [];
console.log("The frog has 10 metres left to go.");
do {
  const move = prompt("Your move:");
  moves.push(move);
  const roll = Math.floor(Math.random() * 6) + 1;
  if (move === "jump" && roll > 2) left -= roll;
  else if (move !== "jump") left -= 2;
  if (left < 0) left = 0;
  console.log(left === 1 ? "Only 1 metre left!" : `${left} metres left`);
} while (left > 0);
console.log("Free! That took", moves.length, "turns:", moves.join(", "));
