const MAX = 100;

function readGuess(): number {
  let guess = 0;
  let isGood = false;
  while (!isGood) {
    guess = Number(prompt("Take a guess:"));
    isGood = Number.isInteger(guess) && guess > 0 && guess <= MAX;
    if (!isGood) {
      console.log("*** INVALID ***");
    }
  }
  return guess;
}

const first = readGuess();
console.log("readGuess returned", first, readGuess());
