let guess = Number(prompt("Guess:"));
while (guess !== 0 && guess !== 42) {
  console.log(guess < 42 ? "TOO LOW" : "TOO HIGH");
  guess = Number(prompt("Another guess:"));
}
console.log(guess === 0 ? "The number was 42." : "You got it! The number was 42.");
