function getComputer(): string {
  const number = Math.floor(Math.random() * 3);
  if (number === 0) {
    return "Rock";
  } else if (number === 1) {
    return "Paper";
  }
  return "Scissors";
}

function winner(a: string, b: string): string {
  if (a === b) return "draw";
  if ((a === "rock" && b === "paper") || (a === "paper" && b === "scissors") || (a === "scissors" && b === "rock"))
    return "you lose";
  return "you win";
}

let you = 0;
let computer = 0;
while (!(you >= 3 || computer >= 3)) {
  const hidden = getComputer();
  console.log("The computer has chosen. Will you win, lose or draw?");
  let answer = "";
  while (!(answer === "rock" || answer === "paper" || answer === "scissors")) {
    answer = prompt("Type your pick").toLowerCase();
  }
  const result = winner(answer, hidden.toLowerCase());
  if (result === "you win") you += 1;
  if (result === "you lose") computer += 1;
  console.log("You have picked " + answer);
  console.log("The computer picks " + hidden);
  console.log("Result: " + result);
  console.log("You have " + you + " point(s)");
  console.log("The computer has " + computer + " point(s)");
  if (you === 3) console.log("Well done, you are the champion");
  if (computer === 3) console.log("Bad luck, the computer is the champion");
}
