let [from, to, guess] = [1, 100, 0];
while (guess !== 42) {
  guess = Number(prompt(`Guess (lowest is ${from}, highest is ${to}):`));
  if (guess < 42) from = Math.max(from, guess + 1);
  if (guess > 42) to = Math.min(to, guess - 1);
  console.log(guess === 42 ? "you got it" : guess < 42 ? "too low" : "too high");
}
