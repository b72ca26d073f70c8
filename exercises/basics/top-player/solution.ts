const players = Number(prompt("How many players?"));
let winner = prompt("Name?");
let topScore = Number(prompt("Score?"));
for (let player = 2; player <= players; player++) {
  const playerName = prompt("Name?");
  const score = Number(prompt("Score?"));
  if (score > topScore) {
    winner = playerName;
    topScore = score;
  }
}
console.log(`Winner: ${winner}`);
console.log(`Top score: ${topScore}`);
