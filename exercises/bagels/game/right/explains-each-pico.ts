// Repeats the guess as "your answer was", and explains a Pico each time that it gives one.
console.log("Pico: the digit is elsewhere. Fermi: the digit is right. Bagels: no digit is right.");
do {
  const secret = getSecretNum(3);
  let guessesMade = 0;
  let guess = "";
  while (guessesMade < 10 && guess !== secret) {
    guess = prompt("Guess: ");
    if (guess.length !== 3 || !isOnlyDigits(guess)) continue;
    guessesMade++;
    const clues = getClues(guess, secret);
    console.log(`Your answer was ${guess}.`);
    console.log(clues);
    if (clues.includes("Pico")) console.log("(Pico means that a digit is in the wrong place.)");
  }
  if (guess !== secret) console.log(`The answer was ${secret}.`);
} while (playAgain());
