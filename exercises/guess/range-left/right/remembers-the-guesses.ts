const guesses: number[] = [];
function show(): void {
  let below = 0;
  let above = 101;
  for (const guess of guesses) {
    if (guess < 42 && guess > below) below = guess;
    if (guess > 42 && guess < above) above = guess;
  }
  console.log("Highest is", above - 1);
  console.log("Lowest is", below + 1);
}
while (true) {
  const guess = Number(prompt("Guess:"));
  if (guess === 42) break;
  guesses.push(guess);
  console.log(guess < 42 ? "Too low" : "Too high");
  show();
}
console.log("You got it!");
