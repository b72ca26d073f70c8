// 0. Set up the variables.
let won = false;
let lowest = 1;
let highest = 100;

// 1. Pick the secret.
const secret = 42;

// 2. Take guesses until one is right.
while (!won) {
  // 2.1 Read a guess.
  const guess = Number(prompt("Take a guess:"));

  // 2.2 Say high or low, and move that end.
  if (guess < secret) {
    console.log("Too low");
    if (guess >= lowest) {
      lowest = guess + 1;
    }
  } else if (guess > secret) {
    console.log("Too high");
    if (guess <= highest) {
      highest = guess - 1;
    }
  } else {
    console.log("You got it!");
    won = true;
  }

  // 2.3 Show what is still possible.
  if (!won) {
    console.log(`The lowest is ${lowest}, and the highest is ${highest}.`);
  }
}
