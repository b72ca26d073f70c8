// 1. Pick the secret.
const secret = 42;

// 2.1 Read a guess.
const guess = Number(prompt("Take a guess:"));

// 2.4 Say high or low.
if (guess < secret) {
  console.log("Too low");
} else if (guess > secret) {
  console.log("Too high");
} else {
  console.log("You got it!");
}
