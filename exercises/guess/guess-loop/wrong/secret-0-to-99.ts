// expect: the secret is below 1
// cause: The secret runs from 0 to 99, one too low at both ends. It should run from 1 to 100.
const HIGHEST = 100;

let won = false;

const secret = Math.floor(Math.random() * HIGHEST);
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
