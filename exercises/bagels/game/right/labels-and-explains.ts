console.log("Pico, Fermi and Bagels are my clues.");
do {
  const secret = getSecretNum(3);
  let guess = "";
  for (let made = 0; made < 10 && guess !== secret; made++) {
    do {
      guess = prompt("Three digits:");
    } while (!/^\d{3}$/.test(guess));
    const clues = getClues(guess, secret);
    console.log(`Clue: ${clues}`);
    if (clues.includes("Pico")) console.log("Remember, Pico means that a digit belongs elsewhere.");
    if (clues === "Bagels") console.log("Bagels means that no digit is right.");
  }
  if (guess !== secret) console.log(`The answer was ${secret}.`);
} while (playAgain());
