const HIGHEST = 100;
const MAX_GUESSES = 7;

// 0. Set up the variables.
let won = false;
let guessesMade = 0;
const guesses: number[] = [];

// 1. Pick the secret.
const secret = Math.floor(Math.random() * HIGHEST) + 1;
console.log(`I am thinking of a number from 1 to ${HIGHEST}.`);
console.log(`You have ${MAX_GUESSES} tries to find it.`);

// 2. Take guesses until one is right or none is left.
while (!won && guessesMade < MAX_GUESSES) {
  // 2.1 Read a guess.
  const guess = Number(prompt("Take a guess:"));

  // 2.2 Count it.
  guessesMade = guessesMade + 1;

  // 2.3 Record it.
  guesses.push(guess);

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

// 3. List the guesses.
console.log(`Your guesses: ${guesses.join(", ")}`);
if (!won) {
  console.log(`The number was ${secret}.`);
}

// 4. Give a score.
let score = 0;
if (won) {
  score = MAX_GUESSES + 1 - guessesMade;
}
console.log(`Your score is ${score}.`);
