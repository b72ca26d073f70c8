// expect: that was only guess 1.
// cause: The game ends after one guess. It needs a loop that goes on until the guess is right.
const HIGHEST = 100;

let won = false;

const secret = Math.floor(Math.random() * HIGHEST) + 1;
console.log(`I am thinking of a number from 1 to ${HIGHEST}.`);

if (!won) {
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
