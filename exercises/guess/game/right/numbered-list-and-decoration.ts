console.log("=== GUESS THE NUMBER ===");
console.log("I say too low, too high or you got it. Your score is 7 at best.");
const secret = chooseSecretNumber();
const guesses: number[] = [];
while (guesses.length < 7 && !guesses.includes(secret)) {
  console.log(`Guess ${guesses.length + 1} of 7`);
  const guess = readGuess();
  guesses.push(guess);
  console.log(`>> ${getHint(guess, secret).toUpperCase()} <<`);
}
console.log("--- YOUR GUESSES ---");
guesses.forEach((guess, i) => console.log(`${i + 1}) ${guess}`));
const won = guesses.includes(secret);
if (!won) console.log("THE NUMBER WAS:", secret);
console.log("SCORE IS:", getScore(won, guesses.length, 7));
