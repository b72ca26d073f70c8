const secret = chooseSecretNumber();
const guesses: number[] = [];
let won = false;
while (!won && guesses.length < 7) {
  if (guesses.length > 0) console.log("Your guesses so far: " + guesses.join(", "));
  const guess = readGuess();
  if (guesses.includes(guess)) console.log("You tried that before, and it still counts.");
  guesses.push(guess);
  won = guess === secret;
  console.log(getHint(guess, secret));
}
console.log("Your guesses: " + guesses.join(","));
if (!won) console.log("The number was " + secret);
console.log("Your score's " + getScore(won, guesses.length, 7));
