let left = Number(prompt("Players?"));
let leader = "";
let best = -Infinity;
while (left > 0) {
  const next = prompt("Name?");
  const score = Number(prompt("Score?"));
  if (best < score) {
    leader = next;
    best = score;
  }
  left--;
}
console.log("TOP SCORE", best);
console.log("WINNER", leader);
