let one = 0;
let two = 0;

function turn(player: number): number {
  let pot = 0;
  console.log(`\nIt is time for Player ${player} to play!`);
  for (;;) {
    console.log(`So far, Player 1 has ${one} points and Player 2 has ${two} points.`);
    console.log(`It is still Player ${player} to play, and the pot is now ${pot} points.`);
    let answer = prompt("Do you feel lucky? Type roll or hold.").trim().toLowerCase();
    while (!["r", "h", "roll", "hold"].includes(answer)) {
      console.log(`Sorry, I do not understand "${answer}". The die has not been rolled.`);
      answer = prompt("Roll or hold?").trim().toLowerCase();
    }
    if (answer[0] === "h") {
      console.log(`Player ${player} has chosen to hold. The pot is worth ${pot}, and it is safe now.`);
      return pot;
    }
    const die = 1 + Math.floor(Math.random() * 6);
    console.log(`Player ${player} has rolled a ${die}!`);
    if (die === 1) {
      console.log(`Oh no! The pot is lost. That was ${pot} points.`);
      return 0;
    }
    pot += die;
  }
}

console.log("Welcome to Pig! The winner is the first player to reach 30. Player 1 goes first.");
while (one < 30 && two < 30) {
  one += turn(1);
  if (one < 30) two += turn(2);
}
console.log(`Player 1 has ${one} points and Player 2 has ${two} points.`);
console.log(one > two ? "The winner is Player 1! Bad luck, Player 2." : "The winner is Player 2! Bad luck, Player 1.");
