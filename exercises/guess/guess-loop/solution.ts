const HIGHEST = 100;

// 0. Set up the variables.
let won = false;

// 1. Pick the secret.
const secret = Math.floor(Math.random() * HIGHEST) + 1;
console.log(`I am thinking of a number from 1 to ${HIGHEST}.`);

// 2. Take guesses until one is right.
while (!won) {
  // 2.1 Read a guess.
  const guess = Number(prompt("Take a guess:"));

  // 2.4 Say high or low.
  if (guess < secret) {
    console.log("Too low");
  } else if (guess > secret) {
    console.log("Too high");
  } else {
    console.log("You got it!");
    won = true;
  }
}
