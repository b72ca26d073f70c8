// expect: should be picked at random
// cause: The secret is the same in every game. If you fixed it for testing, make it random again.
const HIGHEST = 100;

let won = false;

const secret = 42;
console.log(`I am thinking of a number from 1 to ${HIGHEST}.`);

while (!won) {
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
