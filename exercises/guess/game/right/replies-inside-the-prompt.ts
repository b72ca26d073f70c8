const secret = chooseSecretNumber();
const guesses: number[] = [];
let reply = "Ready?";
let won = false;
while (!won && guesses.length < 7) {
  const guess = Number(prompt(reply + " Next guess:"));
  if (!Number.isInteger(guess) || guess < 1 || guess > 100) {
    reply = "That does not count.";
    continue;
  }
  guesses.push(guess);
  reply = getHint(guess, secret);
  won = guess === secret;
}
console.log(reply);
console.log("Your guesses: " + guesses.join(" / "));
if (!won) console.log("The number was " + secret);
console.log("Your score is " + getScore(won, guesses.length, 7));
