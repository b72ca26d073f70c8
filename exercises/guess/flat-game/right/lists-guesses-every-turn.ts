const secret = Math.floor(Math.random() * 100) + 1;
const guesses: number[] = [];
let won = false;
while (!won && guesses.length < 7) {
  if (guesses.length > 0) console.log("Your guesses so far: " + guesses.join(", "));
  const guess = Number(prompt("Take a guess:"));
  guesses.push(guess);
  won = guess === secret;
  console.log(won ? "You got it!" : guess > secret ? "Too high" : "Too low");
}
console.log("Your guesses: " + guesses.join(","));
if (!won) console.log("The number was " + secret);
console.log("Your score is " + (won ? 8 - guesses.length : 0));
