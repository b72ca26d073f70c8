// 0. Set up the variables.
let won = false;

// 1. Pick the secret.
const secret = 42;

// 2. Take guesses until one is right.
while (!won) {
  // 2.1 Read a guess.
  const guess = Number(prompt("Take a guess:"));

  // 2.2 Say high or low.
  if (guess < secret) {
    console.log("Too low");
  } else if (guess > secret) {
    console.log("Too high");
  } else {
    console.log("You got it!");
    won = true;
  }
}
