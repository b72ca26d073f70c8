// 1. Lay out the sticks. (rule 1)
let sticks = 13;
let winner = "";

// Lets the player move.
function playerTurn(): void {
  console.log("To do: the player moves");
  winner = "player";
}

// Lets the computer move.
function computerTurn(): void {
  console.log("To do: the computer moves");
}

// 2. Play until there is a winner.
while (winner === "") {
  // 2.1 Tell the count, and take the player's sticks. (rules 2-3)
  console.log(sticks, "sticks left");
  playerTurn();
  // 2.2 The computer answers. (rule 4)
  if (winner === "") computerTurn();
}
// 3. Name the winner. (rule 5)
console.log(winner);
