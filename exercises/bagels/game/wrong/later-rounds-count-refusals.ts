// expect: however many there are
console.log("Pico: wrong place. Fermi: right place. Bagels: no digit is right.");
let round = 0;
do {
  round++;
  const secret = getSecretNum(3);
  let guess = "";
  let made = 0;
  while (made < 10 && guess !== secret) {
    guess = prompt("Guess:");
    const valid = guess.length === 3 && isOnlyDigits(guess);
    console.log(valid ? getClues(guess, secret) : "Three digits, please.");
    if (valid || round > 1) made++;
  }
  if (guess !== secret) console.log(`The answer was ${secret}.`);
} while (playAgain());
