// expect: the wrong way round
// cause: Low and high are the wrong way round. The reply is about the guess: a guess that is less than the secret is too low.
const HIGHEST = 100;

let won = false;

const secret = Math.floor(Math.random() * HIGHEST) + 1;
console.log(`I am thinking of a number from 1 to ${HIGHEST}.`);

while (!won) {
  const guess = Number(prompt("Take a guess:"));

  if (secret < guess) {
    console.log("Too low");
  } else if (secret > guess) {
    console.log("Too high");
  } else {
    console.log("You got it!");
    won = true;
  }
}
