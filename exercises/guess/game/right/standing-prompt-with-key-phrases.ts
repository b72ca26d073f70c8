function ask(left: number): number {
  while (true) {
    const n = Number(prompt(`Too low or too high? ${left} guesses left:`));
    if (Number.isInteger(n) && n >= 1 && n <= 100) return n;
    console.log("From 1 to 100, please.");
  }
}

const secret = chooseSecretNumber();
const guesses: number[] = [];
let score = 0;
for (let left = 7; left > 0 && score === 0; left--) {
  const guess = ask(left);
  guesses.push(guess);
  console.log(getHint(guess, secret));
  if (guess === secret) score = left;
}
console.log(`Your guesses: ${guesses.join(" -> ")}. The number was ${secret}. Your score is ${score}.`);
