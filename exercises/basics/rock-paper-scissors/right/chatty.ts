let wins = 0;
let losses = 0;

function computerPick(): string {
  const luck = Math.random();
  if (luck < 1 / 3) return "scissors";
  if (luck < 2 / 3) return "rock";
  return "paper";
}

function playRound(): void {
  console.log("Remember: you win if your pick is stronger, and you lose if it is weaker.");
  let pick = prompt("What do you choose: rock, paper or scissors?");
  while (pick !== "rock" && pick !== "paper" && pick !== "scissors") {
    console.log(`Sorry, "${pick}" is no good. You have 3 choices.`);
    pick = prompt("What do you choose: rock, paper or scissors?");
  }
  const other = computerPick();
  console.log(`The computer picks... ${other.toUpperCase()}!`);
  if (pick === other) {
    console.log(`You both have ${pick}, so it's a draw. Nobody wins.`);
  } else if ("rockscissors scissorspaper paperrock".includes(pick + other)) {
    wins++;
    console.log(`${pick} beats ${other}, so you win a point!`);
  } else {
    losses++;
    console.log(`${other} beats ${pick}. You lose, and the computer wins a point.`);
  }
  console.log(`Now you have ${wins} of 3 points and the computer has ${losses} of 3 points.`);
}

while (wins < 3 && losses < 3) playRound();
if (wins === 3) console.log("You win the game. You are the champion! The computer is not the champion.");
else console.log("You lose the game. The computer is the champion. Next time you win, maybe?");
