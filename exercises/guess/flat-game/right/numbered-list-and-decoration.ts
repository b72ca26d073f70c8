console.log("=== GUESS THE NUMBER ===");
console.log("I say too low, too high or you got it. Your score is 7 at best.");
const secret = 1 + Math.floor(100 * Math.random());
const guesses: number[] = [];
while (guesses.length < 7 && !guesses.includes(secret)) {
  const guess = Number(prompt(`Guess ${guesses.length + 1} of 7:`));
  guesses.push(guess);
  if (guess < secret) console.log(">> TOO LOW <<");
  if (guess > secret) console.log(">> TOO HIGH <<");
  if (guess === secret) console.log(">> YOU GOT IT <<");
}
console.log("--- YOUR GUESSES ---");
for (let i = 0; i < guesses.length; i++) {
  console.log(`${i + 1}. ${guesses[i]}`);
}
if (guesses.includes(secret)) {
  console.log("SCORE IS:", 8 - guesses.length);
} else {
  console.log("THE NUMBER WAS:", secret);
  console.log("SCORE IS:", 0);
}
