const MAX_GUESSES = 3;
const secret = 42;
let won = false;
let guessesMade = 0;

while (!won && guessesMade < MAX_GUESSES) {
  const guess = Number(prompt("Take a guess:"));
  guessesMade++;
  if (guess < secret) {
    console.log("Too low");
  } else if (guess > secret) {
    console.log("Too high");
  } else {
    console.log("You got it!");
    won = true;
  }
}

if (!won) {
  console.log(`The number was ${secret}.`);
}
