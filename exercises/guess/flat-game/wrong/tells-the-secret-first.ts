// expect: told it before the first guess
// cause: A test print gives the secret away. Take it out.
const HIGHEST = 100;
const MAX_GUESSES = 7;

let won = false;
let guessesMade = 0;
const guesses: number[] = [];

const secret = Math.floor(Math.random() * HIGHEST) + 1;
console.log(`I am thinking of a number from 1 to ${HIGHEST}.`);
console.log(`The number was ${secret}.`);
console.log(`You have ${MAX_GUESSES} tries to find it.`);

while (!won && guessesMade < MAX_GUESSES) {
  const guess = Number(prompt("Take a guess:"));

  guessesMade = guessesMade + 1;

  guesses.push(guess);

  if (guess < secret) {
    console.log("Too low");
  } else if (guess > secret) {
    console.log("Too high");
  } else {
    console.log("You got it!");
    won = true;
  }
}

console.log(`Your guesses: ${guesses.join(", ")}`);
if (!won) {
  console.log(`The number was ${secret}.`);
}

let score = 0;
if (won) {
  score = MAX_GUESSES + 1 - guessesMade;
}
console.log(`Your score is ${score}.`);
