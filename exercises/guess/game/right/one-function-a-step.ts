function takeGuesses(secret: number): number[] {
  const guesses: number[] = [];
  let hint = "";
  do {
    const guess = readGuess();
    guesses.push(guess);
    hint = getHint(guess, secret);
    console.log(`${guess}? ${hint}`);
  } while (hint !== "You got it!" && guesses.length < 7);
  return guesses;
}

function listGuesses(guesses: number[]): void {
  console.log("Here are your guesses");
  for (let i = 0; i < guesses.length; i++) {
    console.log(`Guess #${i + 1}: ${guesses[i]}`);
  }
}

function main(): void {
  const secret = chooseSecretNumber();
  const guesses = takeGuesses(secret);
  const won = guesses.includes(secret);
  listGuesses(guesses);
  if (!won) console.log(`The secret number was ${secret}!`);
  const score = getScore(won, guesses.length, 7);
  console.log(`Your final score is ${score} point${score === 1 ? "" : "s"}.`);
  console.log("Come back soon!");
}

main();
