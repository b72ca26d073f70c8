const secret = Math.floor(Math.random() * 100) + 1;
const guesses: number[] = [];
let reply = "Ready?";
let guess = 0;
while (guess !== secret && guesses.length < 7) {
  guess = Number(prompt(reply + " Next guess:"));
  guesses.push(guess);
  reply = guess === secret ? "You got it!" : guess < secret ? "Too low." : "Too high.";
}
console.log(reply);
console.log("Your guesses:", guesses);
if (guess !== secret) console.log("The number was", secret);
console.log("Your score is", guess === secret ? 8 - guesses.length : 0);
