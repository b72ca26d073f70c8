// expect: should ask a question with prompt
// cause: The loop's condition is false at the start, so no guess is ever asked for. It should go on while the player has not won.
const HIGHEST = 100;

let won = false;

const secret = Math.floor(Math.random() * HIGHEST) + 1;
console.log(`I am thinking of a number from 1 to ${HIGHEST}.`);

while (won) {
  const guess = Number(prompt("Take a guess:"));

  if (guess < secret) {
    console.log("Too low");
  } else if (guess > secret) {
    console.log("Too high");
  } else {
    console.log("You got it!");
    won = true;
  }
}
